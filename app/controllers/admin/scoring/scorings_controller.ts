import type { HttpContext } from '@adonisjs/core/http'
import { editing } from '#controllers/admin/shared/editing'
import { meantRows } from '#controllers/admin/shared/scoring_rows'
import { periodAt } from '#controllers/admin/shared/season'
import { MOST_PARTS } from '#models/scoring/scoring'
import { rowsOf, scoringFrom, type PartRow } from '#services/scoring/scoring_form'
import ScoringPlan from '#services/scoring/scoring_plan'
import { workedExample } from '#services/scoring/worked_example'
import { scoringFormValidator } from '#validators/admin/scoring'

const SUGGESTED: PartRow[] = [
  { name: '審査員審査', nameEn: 'Judges', kind: 'judged', weight: 60, max: 10, tie: 1 },
  { name: 'ファン投票', nameEn: 'Fan vote', kind: 'votes', weight: 40 },
]

export default class ScoringsController {
  async edit(ctx: HttpContext): Promise<string> {
    const period = await periodAt(ctx)
    const rows = period.isScored ? rowsOf(period) : SUGGESTED
    return ctx.view.render('pages/admin/season/scoring', {
      rows,
      mostParts: MOST_PARTS,
      example: workedExample(rows),
      needsReason: await new ScoringPlan(period).needsReason(),
    })
  }

  async update(ctx: HttpContext): Promise<void> {
    const { i18n, pathTo, request, response, staff } = ctx
    const period = await periodAt(ctx)
    // A refused form comes back with these rows alone, so that each error is beside its own.
    request.updateBody({ ...request.body(), parts: meantRows(request.input('parts')) })
    const { parts, reason } = await request.validateUsing(scoringFormValidator)
    const scoring = await scoringFrom(parts, period)
    const save = () => new ScoringPlan(period).set(scoring, { by: staff.actor, reason })
    await editing(ctx, period, save, ['scoring'])
    ctx.notify(i18n.t('admin.saved'))
    response.redirect(pathTo('admin.scorings.edit', { id: period.id }))
  }
}
