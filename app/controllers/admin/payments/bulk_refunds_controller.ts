import type { HttpContext } from '@adonisjs/core/http'
import type { ModelQueryBuilderContract } from '@adonisjs/lucid/types/model'
import { confirmed } from '#controllers/admin/shared/confirmed'
import Entry from '#models/entry'
import { refundProgress } from '#queries/payments/refund_progress'
import Refund from '#services/payments/refund'
import { paged } from '#support/http/paging'
import { reasonValidator } from '#validators/admin/common'

/** Refunding every purchase of a withdrawn candidate. The id is that of her entry. */
export default class BulkRefundsController {
  async index(ctx: HttpContext): Promise<string> {
    const listing = await paged(ctx, async (limit, offset) => {
      const entries = await withdrawn()
        .orderBy('withdrawnAt', 'desc')
        .orderBy('id')
        .limit(limit)
        .offset(offset)
      return Promise.all(entries.map(withProgress))
    })
    return ctx.view.render('pages/admin/purchases/withdrawn', { listing })
  }

  async show({ params, view }: HttpContext): Promise<string> {
    const entry = await withdrawn().where('id', params.id).firstOrFail()
    return view.render('pages/admin/purchases/bulk_refund_progress', await withProgress(entry))
  }

  async create({ params, view }: HttpContext): Promise<string> {
    const entry = await withdrawn().where('id', params.id).firstOrFail()
    return view.render('pages/admin/purchases/bulk_refund', {
      entry,
      preview: await Refund.previewOfAllFor(entry),
      available: await Refund.availableYen(),
    })
  }

  async store(ctx: HttpContext): Promise<void> {
    const entry = await Entry.findOrFail(ctx.params.id)
    const { reason } = await ctx.request.validateUsing(reasonValidator)
    const count = await Refund.requestAllFor(entry, { ...confirmed(ctx), reason })
    ctx.notify(ctx.i18n.t('purchases.bulk.started', { count }))
    ctx.response.redirect(ctx.pathTo('admin.bulk_refunds.show', [entry.id]))
  }
}

function withdrawn(): ModelQueryBuilderContract<typeof Entry> {
  return Entry.query().whereNotNull('withdrawnAt').preload('candidate').preload('period')
}

async function withProgress(entry: Entry): Promise<object> {
  return { entry, progress: await refundProgress(entry) }
}
