import type { HttpContext } from '@adonisjs/core/http'
import QRCode from 'qrcode'
import { editing } from '#controllers/admin/shared/editing'
import { periodAt, returnToJudge, rowAt } from '#controllers/admin/shared/season'
import Judge from '#models/scoring/judge'
import { partsOf } from '#models/scoring/scoring'
import { runningOrderOf } from '#queries/scoring/running_order'
import ScoreGrid from '#queries/scoring/score_grid'
import ScoringPlan from '#services/scoring/scoring_plan'
import { judgeValidator } from '#validators/admin/scoring'

export default class JudgesController {
  async index(ctx: HttpContext): Promise<string> {
    const period = await periodAt(ctx)
    return ctx.view.render('pages/admin/season/judges', {
      grid: await ScoreGrid.of(period),
      parts: partsOf(period, 'judged'),
      plan: new ScoringPlan(period),
    })
  }

  async store(ctx: HttpContext): Promise<void> {
    const period = await periodAt(ctx)
    const judge = await Judge.add(period, await this.#appointment(ctx), { by: ctx.staff.actor })
    returnToJudge(ctx, judge, 'season.judges.added')
  }

  async edit(ctx: HttpContext): Promise<string> {
    const period = await periodAt(ctx)
    const link: string | undefined = ctx.session.flashMessages.get('judgeLink')
    return ctx.view.render('pages/admin/season/judge', {
      judge: await rowAt(ctx, 'judges'),
      parts: partsOf(period, 'judged'),
      runners: await runningOrderOf(period.id),
      link,
      qrCode: link && (await QRCode.toDataURL(link, { scale: 6 })),
    })
  }

  async update(ctx: HttpContext): Promise<void> {
    const judge = await rowAt(ctx, 'judges')
    const appointment = await this.#appointment(ctx)
    const save = () => judge.revise(appointment, { by: ctx.staff.actor })
    await editing(ctx, judge, save, ['name', 'parts'])
    returnToJudge(ctx, judge)
  }

  async #appointment({ request }: HttpContext): Promise<{ name: string; parts: string[] | null }> {
    const { name, scope, parts = {} } = await request.validateUsing(judgeValidator)
    return { name, parts: scope === 'some' ? Object.keys(parts) : null }
  }
}
