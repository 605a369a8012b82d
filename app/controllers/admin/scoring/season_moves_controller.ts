import type { HttpContext } from '@adonisjs/core/http'
import { returnToSeason, rowAt } from '#controllers/admin/shared/season'
import { moveValidator } from '#validators/admin/common'

export default class SeasonMovesController {
  async store(ctx: HttpContext): Promise<void> {
    const list: 'divisions' | 'titles' = ctx.params.list
    const row = await rowAt(ctx, list)
    const { direction } = await ctx.request.validateUsing(moveValidator)
    await row.move(direction, { by: ctx.staff.actor })
    returnToSeason(ctx, list)
  }
}
