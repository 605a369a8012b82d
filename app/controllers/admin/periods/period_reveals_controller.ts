import type { HttpContext } from '@adonisjs/core/http'
import { confirmed } from '#controllers/admin/shared/confirmed'
import { returnToPeriod } from '#controllers/admin/shared/return_to_period'
import VotingPeriod from '#models/voting_period'
import { resultOf } from '#queries/scoring/result'
import Reveal from '#services/periods/reveal'

export default class PeriodRevealsController {
  async create({ view, params }: HttpContext): Promise<string> {
    const period = await VotingPeriod.findOrFail(params.id)
    const preview = await new Reveal(period).preview()
    const result = preview.revealsResult && (await resultOf(period))
    return view.render('pages/admin/periods/reveal', { period, preview, result })
  }

  async store(ctx: HttpContext): Promise<void> {
    const period = await VotingPeriod.findOrFail(ctx.params.id)
    await new Reveal(period).run(confirmed(ctx))
    returnToPeriod(ctx, period, 'periods_admin.reveal.done')
  }
}
