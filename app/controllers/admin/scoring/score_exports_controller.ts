import type { HttpContext } from '@adonisjs/core/http'
import { periodAt, sendSheet } from '#controllers/admin/shared/season'
import ScoreGrid from '#queries/scoring/score_grid'
import ScoreSheet from '#services/scoring/score_sheet'

export default class ScoreExportsController {
  async show(ctx: HttpContext): Promise<void> {
    const grid = await ScoreGrid.of(await periodAt(ctx))
    await sendSheet(ctx, 'scores', ScoreSheet.cellsOf(grid, ctx.i18n.locale))
  }
}
