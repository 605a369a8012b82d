import type { HttpContext } from '@adonisjs/core/http'
import { periodAt } from '#controllers/admin/shared/season'
import NotFoundException from '#exceptions/not_found_exception'
import { partsOf } from '#models/scoring/scoring'
import ScoreGrid from '#queries/scoring/score_grid'

export default class PaperSheetsController {
  async show(ctx: HttpContext): Promise<string> {
    const period = await periodAt(ctx)
    const part = partsOf(period, 'judged').find(({ key }) => key === ctx.request.input('part'))
    if (!part) throw new NotFoundException()
    return ctx.view.render('pages/admin/season/paper', { part, grid: await ScoreGrid.of(period) })
  }
}
