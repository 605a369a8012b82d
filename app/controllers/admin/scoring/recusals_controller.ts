import type { HttpContext } from '@adonisjs/core/http'
import { editing } from '#controllers/admin/shared/editing'
import { periodAt, returnToJudge, rowAt } from '#controllers/admin/shared/season'
import { runningOrderOf } from '#queries/scoring/running_order'
import { recusalValidator } from '#validators/admin/scoring'

export default class RecusalsController {
  async edit(ctx: HttpContext): Promise<string> {
    const period = await periodAt(ctx)
    const judge = await rowAt(ctx, 'judges')
    const runners = await runningOrderOf(period.id)
    return ctx.view.render('pages/admin/season/recusal', { judge, runners })
  }

  /** The form lists only those standing, so a recusal from one who has withdrawn stays. */
  async update(ctx: HttpContext): Promise<void> {
    const judge = await rowAt(ctx, 'judges')
    const { candidates, reason } = await ctx.request.validateUsing(recusalValidator)
    const listed = await runningOrderOf(judge.periodId)
    const standing = new Set(listed.map(({ candidateId }) => candidateId))
    const kept = judge.recusedFrom.filter((id) => !standing.has(id))
    const save = () => judge.recuseFrom([...kept, ...candidates], { by: ctx.staff.actor, reason })
    await editing(ctx, judge, save, ['recusedFrom'])
    returnToJudge(ctx, judge)
  }
}
