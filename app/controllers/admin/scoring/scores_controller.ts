import type { HttpContext } from '@adonisjs/core/http'
import { periodAt } from '#controllers/admin/shared/season'
import ScoreGrid from '#queries/scoring/score_grid'
import { paged } from '#support/http/paging'

export default class ScoresController {
  async index(ctx: HttpContext): Promise<string> {
    const grid = await ScoreGrid.of(await periodAt(ctx))
    const part = grid.parts.find(({ key }) => key === ctx.request.input('part')) ?? grid.parts[0]
    const listing = await paged(ctx, async (limit, offset) =>
      grid.runners.slice(offset, offset + limit)
    )
    return ctx.view.render('pages/admin/season/scores', { grid, part, listing })
  }
}
