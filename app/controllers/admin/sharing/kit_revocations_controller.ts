import type { HttpContext } from '@adonisjs/core/http'
import Candidate from '#models/candidate'
import KitLink from '#models/sharing/kit_link'

/** The address names the link and not the candidate, so a stale page cannot revoke a newer one. */
export default class KitRevocationsController {
  async create({ params, view }: HttpContext): Promise<string> {
    const link = await KitLink.findOrFail(params.id)
    const candidate = await Candidate.findOrFail(link.candidateId)
    return view.render('pages/admin/sharing/revocation', { link, candidate })
  }

  async store({ i18n, notify, params, pathTo, response, staff }: HttpContext): Promise<void> {
    const link = await KitLink.findOrFail(params.id)
    await link.revoke({ by: staff.actor })
    notify(i18n.t('sharing.admin.revoked'))
    response.redirect(pathTo('admin.kit_links.show', { id: link.candidateId }))
  }
}
