import type { HttpContext } from '@adonisjs/core/http'
import Stage from '#models/stage/stage'
import VotingPeriod from '#models/voting_period'
import { announcementsOf, rehearsedAnnouncementsOf } from '#queries/stage/announcements'

export default class StageCardsController {
  /** The MC's cards. They are the rehearsal's while one runs, and until there is a true result. */
  async index({ params, view }: HttpContext): Promise<string> {
    const stage = await Stage.of(await VotingPeriod.findOrFail(params.id))
    const isRehearsal = stage.isRehearsing || !stage.period.isCertified
    const cards = await (isRehearsal ? rehearsedAnnouncementsOf : announcementsOf)(stage)
    return view.render('pages/admin/stage/cards', { period: stage.period, cards, isRehearsal })
  }
}
