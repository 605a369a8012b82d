import type { HttpContext } from '@adonisjs/core/http'
import { unarrivedRefunds } from '#queries/payments/unarrived_refunds'
import { paged } from '#support/http/paging'

export default class RefundsController {
  /** Those that have not reached the buyer. */
  async index(ctx: HttpContext): Promise<string> {
    const listing = await paged(ctx, unarrivedRefunds)
    return ctx.view.render('pages/admin/purchases/refunds', { listing })
  }
}
