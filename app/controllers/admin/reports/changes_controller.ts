import type { HttpContext } from '@adonisjs/core/http'
import ChangeLog from '#queries/admin/change_log'
import { pagedById } from '#support/http/paging'
import ChangeWords from '#support/language/change_words'
import { changeFilterValidator } from '#validators/admin/changes'

export default class ChangesController {
  async index(ctx: HttpContext): Promise<string> {
    const filters = await ctx.request.validateUsing(changeFilterValidator)
    const listing = await pagedById(ctx, new ChangeLog(filters).query())
    const words = new ChangeWords(ctx.i18n)
    return ctx.view.render('pages/admin/changes/index', { listing, filters, words })
  }
}
