import type { HttpContext } from '@adonisjs/core/http'
import { appUrl } from '#config/app'
import { editing } from '#controllers/admin/shared/editing'
import { returnToJudge, rowAt } from '#controllers/admin/shared/season'

export default class JudgeLinksController {
  /** A stale tab must not cut off a judge who has been given a link since. */
  async store(ctx: HttpContext): Promise<void> {
    const judge = await rowAt(ctx, 'judges')
    const issue = () => judge.issueLink({ by: ctx.staff.actor })
    const token = await editing(ctx, judge, issue, ['tokenHash'])
    ctx.session.flash('judgeLink', new URL(ctx.pathTo('judging.card', { token }), appUrl).href)
    returnToJudge(ctx, judge, 'season.link.issued')
  }

  async destroy(ctx: HttpContext): Promise<void> {
    const judge = await rowAt(ctx, 'judges')
    await judge.revokeLink({ by: ctx.staff.actor })
    returnToJudge(ctx, judge, 'season.link.revoked')
  }
}
