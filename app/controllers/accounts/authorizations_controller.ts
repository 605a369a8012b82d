import type { HttpContext } from '@adonisjs/core/http'
import { appUrl } from '#config/app'
import type { Provider } from '#models/user'
import SiteFrame from '#queries/site/site_frame'
import { isRefusedByFacebook, outsideAddressOf } from '#support/http/in_app_browsers'
import { destinationFor } from '#support/http/sign_in_destination'
import { issueState } from '#support/http/sign_in_state'

export default class AuthorizationsController {
  /** Sends her to the provider. No session begins until she is back. */
  async create(ctx: HttpContext): Promise<string | void> {
    const { ally, params, request, response } = ctx
    response.header('Cache-Control', 'private, no-store')

    const isInVain = params.provider === 'facebook' && isRefusedByFacebook(request)
    if (isInVain && !request.input('anyway')) return this.#adviseAnotherBrowser(ctx)
    await ally
      .use(params.provider as Provider)
      .redirect((redirect) => redirect.param('state', issueState(ctx)))
  }

  /** Facebook would refuse on a page of its own, from which she never comes back. */
  async #adviseAnotherBrowser({ i18n, pathTo, request, view }: HttpContext): Promise<string> {
    const next = destinationFor(request.input('next'), i18n.locale)
    const address = appUrl + pathTo('login', {}, { qs: { next } })
    return view.share({ i18n, site: await SiteFrame.current() }).render('pages/accounts/in_app', {
      next,
      address,
      outsideAddress: outsideAddressOf(address, request),
    })
  }
}
