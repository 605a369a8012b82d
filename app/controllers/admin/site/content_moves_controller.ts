import type { HttpContext } from '@adonisjs/core/http'
import { contentAt, returnToList, type Ordered } from '#controllers/admin/shared/content_lists'
import { moveValidator } from '#validators/admin/common'

export default class ContentMovesController {
  async store(ctx: HttpContext): Promise<void> {
    const { list, row } = await contentAt(ctx)
    const { direction } = await ctx.request.validateUsing(moveValidator)
    await (row as Ordered).move(direction, { by: ctx.staff.actor })
    returnToList(ctx, list, 'admin.saved')
  }
}
