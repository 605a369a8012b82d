import type { HttpContext } from '@adonisjs/core/http'
import User from '#models/user'

export default class VoterNicknamesController {
  async edit({ params, view }: HttpContext): Promise<string> {
    return view.render('pages/admin/voters/confirm', {
      person: await User.findOrFail(params.id),
      measure: 'reset_nickname',
      route: 'admin.voters.nickname.destroy',
    })
  }

  async destroy({ i18n, notify, params, pathTo, response, staff }: HttpContext): Promise<void> {
    const voter = await User.findOrFail(params.id)
    await voter.resetNickname(staff.actor)
    notify(i18n.t('voters.reset_nickname.done'))
    response.redirect(pathTo('admin.voters.show', { id: voter.id }))
  }
}
