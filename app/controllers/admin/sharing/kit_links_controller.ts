import type { HttpContext } from '@adonisjs/core/http'
import Candidate from '#models/candidate'
import KitLink from '#models/sharing/kit_link'
import { embedOf } from '#queries/sharing/embeds'

export default class KitLinksController {
  async show({ i18n, params, view }: HttpContext): Promise<string> {
    const candidate = await Candidate.findOrFail(params.id)
    return view.render('pages/admin/sharing/kit', {
      candidate,
      link: await KitLink.findBy({ candidateId: candidate.id }),
      embedded: await embedOf(candidate, i18n),
    })
  }

  async store({ i18n, notify, params, pathTo, response, staff }: HttpContext): Promise<void> {
    await KitLink.issueFor(params.id, { by: staff.actor })
    notify(i18n.t('sharing.admin.issued'))
    response.redirect(pathTo('admin.kit_links.show', { id: params.id }))
  }
}
