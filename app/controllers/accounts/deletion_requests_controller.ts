import type { HttpContext } from '@adonisjs/core/http'
import { appUrl } from '#config/app'
import { voterNamedIn } from '#gateways/meta/signed_request'
import DeletionRequest from '#models/accounts/deletion_request'

/** Meta's data-deletion callback, and the status page that it must name. */
export default class DeletionRequestsController {
  async store({ params, pathTo, request, response }: HttpContext): Promise<void> {
    const voter = await voterNamedIn(request.input('signed_request'), params.provider)
    const { confirmationCode: code } = await DeletionRequest.carryOut(params.provider, voter)
    response.json({
      url: appUrl + pathTo('deletion_requests.show', { code }),
      confirmation_code: code,
    })
  }

  async show({ params, view }: HttpContext): Promise<string> {
    const deletion = await DeletionRequest.findOrFail(params.code)
    return view.render('pages/accounts/deletion_request', { deletion })
  }
}
