import type { HttpContext } from '@adonisjs/core/http'
import { periodAt } from '#controllers/admin/shared/season'
import NotFoundException from '#exceptions/not_found_exception'
import Score from '#models/scoring/score'
import ScoreGrid from '#queries/scoring/score_grid'
import ScoreBook from '#services/scoring/score_book'
import { correctionValidator, scorePlaceValidator } from '#validators/admin/scoring'

export default class CorrectionsController {
  async create(ctx: HttpContext): Promise<string> {
    const { period, place, ...named } = await this.#scoreAt(ctx)
    const history = await Score.query()
      .where({ periodId: period.id, ...place })
      .orderBy('id', 'desc')
    return ctx.view.render('pages/admin/season/correction', { ...named, history })
  }

  async store(ctx: HttpContext): Promise<void> {
    const { period, place } = await this.#scoreAt(ctx)
    const { score, reason } = await ctx.request.validateUsing(correctionValidator)
    await new ScoreBook(period).record([{ ...place, score }], { by: ctx.staff.actor, reason })
    ctx.notify(ctx.i18n.t('admin.saved'))
    const qs = { part: place.part }
    ctx.response.redirect(ctx.pathTo('admin.scores.index', { id: period.id }, { qs }))
  }

  async #scoreAt(ctx: HttpContext) {
    const period = await periodAt(ctx)
    const { judgeId = null, ...asked } = await ctx.request.validateUsing(scorePlaceValidator)
    const grid = await ScoreGrid.of(period)
    const part = grid.parts.find(({ key }) => key === asked.part)
    const her = grid.runners.find(({ candidateId }) => candidateId === asked.candidateId)
    const judge = part && grid.scorersOf(part).find((it) => (it?.id ?? null) === judgeId)
    if (!her || judge === undefined) throw new NotFoundException()
    return { period, place: { ...asked, judgeId }, part, her, judge }
  }
}
