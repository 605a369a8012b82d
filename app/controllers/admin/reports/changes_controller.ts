import type { HttpContext } from '@adonisjs/core/http'
import { pagedById } from '#app/http/paging'
import ChangeWords from '#app/language/change_words'
import ChangeLog from '#queries/admin/change_log'
import { changeFilterValidator } from '#validators/admin/changes'

export default class ChangesController {
  async index(ctx: HttpContext): Promise<string> {
    const filters = await ctx.request.validateUsing(changeFilterValidator)
    const listing = await pagedById(ctx, new ChangeLog(filters).query())
    const words = new ChangeWords(ctx.i18n)
    return ctx.view.render('pages/admin/changes/index', { listing, filters, words })
  }
}
