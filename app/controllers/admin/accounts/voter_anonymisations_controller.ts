import type { HttpContext } from '@adonisjs/core/http'
import User from '#models/user'
import { reasonValidator } from '#validators/admin/common'

export default class VoterAnonymisationsController {
  async create({ params, view }: HttpContext): Promise<string> {
    return view.render('pages/admin/voters/confirm', {
      person: await User.findOrFail(params.id),
      measure: 'anonymise',
      route: 'admin.voters.anonymisation.store',
    })
  }

  async store({
    i18n,
    notify,
    params,
    pathTo,
    request,
    response,
    staff,
  }: HttpContext): Promise<void> {
    const voter = await User.findOrFail(params.id)
    const { reason } = await request.validateUsing(reasonValidator)
    await voter.deleteAccount({ by: staff.actor, reason })
    notify(i18n.t('voters.anonymise.done'))
    response.redirect(pathTo('admin.voters.show', { id: voter.id }))
  }
}
