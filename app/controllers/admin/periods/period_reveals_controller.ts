import type { HttpContext } from '@adonisjs/core/http'
import { returnToPeriod } from '#controllers/admin/shared/return_to_period'
import VotingPeriod from '#models/voting_period'

export default class PeriodRevealsController {
  async create({ view, params }: HttpContext): Promise<string> {
    const period = await VotingPeriod.findOrFail(params.id)
    return view.render('pages/admin/periods/reveal', { period })
  }

  async store(ctx: HttpContext): Promise<void> {
    const period = await VotingPeriod.findOrFail(ctx.params.id)
    await period.revealResults({ by: ctx.staff.actor })
    returnToPeriod(ctx, period, 'periods_admin.reveal.done')
  }
}
