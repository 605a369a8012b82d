import type { HttpContext } from '@adonisjs/core/http'
import Books from '#models/books/books'
import Journal from '#queries/books/journal'
import { paged } from '#support/http/paging'
import { now } from '#support/time/clock'
import { wholeMonth } from '#support/time/date_range'
import { monthValidator } from '#validators/admin/books'

export default class JournalEntriesController {
  async index(ctx: HttpContext): Promise<string> {
    const { month } = await ctx.request.validateUsing(monthValidator)
    const range = wholeMonth(month ?? now())
    const journal = await Journal.of(range)
    return ctx.view.render('pages/admin/books/journal', {
      range,
      isClosed: range.from < now().startOf('month'),
      months: await Journal.months(),
      books: await Books.current(),
      summary: await journal.summary(),
      listing: await paged(ctx, (limit, offset) => journal.page(limit, offset)),
    })
  }
}
