import type { HttpContext } from '@adonisjs/core/http'
import { offeredProviders } from '#config/ally'
import { ProviderCallback } from '#gateways/meta/provider_callback'
import User from '#models/user'
import { noteNetwork } from '#services/fraud/network'
import { destinationFor, localeOf } from '#support/http/sign_in_destination'
import { localizePath } from '#support/language/locale'

/** What the sign-in page can report. It is cached and has no session, so the address says which. */
const TONES = new Map([
  ['cancelled', 'info'],
  ['interrupted', 'error'],
  ['unavailable', 'error'],
  ['signed_out', 'success'],
  ['deleted', 'success'],
])

export default class SessionsController {
  async create({ auth, i18n, request, response, view }: HttpContext): Promise<string | void> {
    const next = destinationFor(request.input('next'), i18n.locale)
    if (auth.user) return response.redirect(next)

    const outcome = request.input('outcome')
    const tone = TONES.get(outcome)
    return view.render('pages/accounts/login', {
      next,
      outcome,
      tone,
      providers: offeredProviders(),
    })
  }

  async store(ctx: HttpContext): Promise<void> {
    const { auth, params, request, response, session } = ctx
    const callback = new ProviderCallback(ctx, params.provider)
    const next = callback.destination
    const profile = await callback.profile()

    if (typeof profile === 'string') {
      const query = new URLSearchParams({ outcome: profile, next })
      return response.redirect(`${localizePath('/login', localeOf(next))}?${query}`)
    }

    const voter = await User.signIn(profile)
    await noteNetwork(voter, request.ip())
    // Her other tab may have signed in first, and its forms must stay good.
    if (auth.user?.id !== voter.id) session.clear()
    await auth.use('voter').login(voter)
    session.flash('signedIn', true)
    response.redirect(next)
  }

  async destroy({ auth, pathTo, response }: HttpContext): Promise<void> {
    await auth.getUserOrFail().endSessions()
    await auth.use('voter').logout()
    response.redirect(pathTo('login', {}, { qs: { outcome: 'signed_out' } }))
  }
}
