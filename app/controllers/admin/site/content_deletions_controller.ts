import type { HttpContext } from '@adonisjs/core/http'
import { confirmed } from '#controllers/admin/shared/confirmed'
import { contentAt, returnToList } from '#controllers/admin/shared/content_lists'
import { previewOfDeleting } from '#models/confirmation'

export default class ContentDeletionsController {
  async create(ctx: HttpContext): Promise<string> {
    const content = await contentAt(ctx)
    const preview = await previewOfDeleting(content.row)
    return ctx.view.render('pages/admin/content_deletion', { ...content, preview })
  }

  async store(ctx: HttpContext): Promise<void> {
    const { list, row } = await contentAt(ctx)
    await row.remove(confirmed(ctx))
    returnToList(ctx, list, 'admin.deleted')
  }
}
