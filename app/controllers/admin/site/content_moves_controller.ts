import type { HttpContext } from '@adonisjs/core/http'
import { contentAt, returnToList } from '#controllers/admin/shared/content_lists'
import { moveInOrder } from '#models/display_order'
import type Question from '#models/site/question'
import type SiteImage from '#models/site/site_image'
import { moveValidator } from '#validators/admin/common'

export default class ContentMovesController {
  async store(ctx: HttpContext): Promise<void> {
    const { list, row, noun, among } = await contentAt(ctx)
    const { direction } = await ctx.request.validateUsing(moveValidator)
    const act = { by: ctx.staff.actor, action: `${noun}.move`, among }
    await moveInOrder(row as Question | SiteImage, direction, act)
    returnToList(ctx, list, 'admin.saved')
  }
}
