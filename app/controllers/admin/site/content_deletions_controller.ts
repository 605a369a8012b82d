import type { HttpContext } from '@adonisjs/core/http'
import { contentAt, returnToList } from '#controllers/admin/shared/content_lists'
import Change from '#models/change'

export default class ContentDeletionsController {
  async create(ctx: HttpContext): Promise<string> {
    return ctx.view.render('pages/admin/content_deletion', await contentAt(ctx))
  }

  async store(ctx: HttpContext): Promise<void> {
    const { list, row, noun } = await contentAt(ctx)
    await Change.deleting(row, { by: ctx.staff.actor, action: `${noun}.delete` })
    returnToList(ctx, list, 'admin.deleted')
  }
}
