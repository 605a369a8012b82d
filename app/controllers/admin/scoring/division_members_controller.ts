import type { HttpContext } from '@adonisjs/core/http'
import { periodAt, returnToSeason } from '#controllers/admin/shared/season'
import Refusal from '#exceptions/refusal'
import Division from '#models/division'
import { membersValidator } from '#validators/admin/scoring'

export default class DivisionMembersController {
  async update(ctx: HttpContext): Promise<void> {
    const period = await periodAt(ctx)
    const { candidates, divisionId, reason } = await ctx.request.validateUsing(membersValidator)
    if (candidates.length === 0) throw new Refusal('season.divisions.tick_someone')
    await Division.assign(period, candidates, divisionId ?? null, { by: ctx.staff.actor, reason })
    returnToSeason(ctx, 'divisions')
  }
}
