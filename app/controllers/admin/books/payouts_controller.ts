import type { HttpContext } from '@adonisjs/core/http'
import Books from '#models/books/books'
import Payout from '#models/books/payout'
import { itemised, pageOfRows, PARTS, payoutsWithin } from '#queries/books/payouts'
import { paged } from '#support/http/paging'

export default class PayoutsController {
  async index(ctx: HttpContext): Promise<string> {
    const listing = await paged(ctx, async (limit, offset) =>
      itemised(await payoutsWithin().limit(limit).offset(offset))
    )
    return ctx.view.render('pages/admin/books/payouts', { listing, books: await Books.current() })
  }

  async show(ctx: HttpContext): Promise<string> {
    const [{ payout, parts }] = await itemised([await Payout.findOrFail(ctx.params.id)])
    const listing = await paged(ctx, (limit, offset) => pageOfRows(payout, limit, offset))
    return ctx.view.render('pages/admin/books/payout', { payout, parts, names: PARTS, listing })
  }
}
