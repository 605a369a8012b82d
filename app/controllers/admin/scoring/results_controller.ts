import type { HttpContext } from '@adonisjs/core/http'
import { periodAt } from '#controllers/admin/shared/season'
import { gapsOf } from '#queries/scoring/gaps'
import { resultOf } from '#queries/scoring/result'
import { paged } from '#support/http/paging'

export default class ResultsController {
  async show(ctx: HttpContext): Promise<string> {
    const period = await periodAt(ctx)
    const result = await resultOf(period)
    const listing = await paged(ctx, async (limit, offset) =>
      result.rows.slice(offset, offset + limit)
    )
    return ctx.view.render('pages/admin/season/result', { result, listing, gaps: gapsOf(result) })
  }
}
