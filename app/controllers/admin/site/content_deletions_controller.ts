import type { HttpContext } from '@adonisjs/core/http'
import { contentAt, returnToList } from '#controllers/admin/shared/content_lists'

export default class ContentDeletionsController {
  async create(ctx: HttpContext): Promise<string> {
    return ctx.view.render('pages/admin/content_deletion', await contentAt(ctx))
  }

  async store(ctx: HttpContext): Promise<void> {
    const { list, row } = await contentAt(ctx)
    await row.remove({ by: ctx.staff.actor })
    returnToList(ctx, list, 'admin.deleted')
  }
}
