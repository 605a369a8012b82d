import type { HttpContext } from '@adonisjs/core/http'
import { confirmed } from '#controllers/admin/shared/confirmed'
import { periodAt } from '#controllers/admin/shared/season'
import { uploaded } from '#controllers/admin/shared/uploaded'
import NotFoundException from '#exceptions/not_found_exception'
import Refusal from '#exceptions/refusal'
import UploadedSheet from '#models/uploaded_sheet'
import { problemsOf } from '#services/candidates/findings'
import ScoreImport from '#services/scoring/score_import'
import { paged } from '#support/http/paging'
import { optionalReasonValidator } from '#validators/admin/scoring'

export default class ScoreImportsController {
  async store(ctx: HttpContext): Promise<void> {
    const period = await periodAt(ctx)
    const bytes = await uploaded(ctx, 'sheet')
    if (!bytes) throw new Refusal('roster.import.choose').at('sheet')
    const { id: sheet } = await UploadedSheet.keep(bytes, period)
    ctx.response.redirect(ctx.pathTo('admin.score_imports.show', { id: period.id, sheet }))
  }

  async show(ctx: HttpContext): Promise<string> {
    const { i18n, view } = ctx
    const sheet = await this.#sheetAt(ctx)
    view.share({ sheet, period: sheet.period })
    if (sheet.importedAt) return view.render('pages/admin/season/import')
    try {
      const prepared = await ScoreImport.prepare(sheet.content, sheet.period, i18n)
      const { changes } = prepared
      const listing = await paged(ctx, async (limit, offset) =>
        changes.slice(offset, offset + limit)
      )
      return await view.render('pages/admin/season/import', { prepared, listing })
    } catch (error) {
      return view.render('pages/admin/season/import', { problems: problemsOf(error, i18n) })
    }
  }

  async update(ctx: HttpContext): Promise<void> {
    const sheet = await this.#sheetAt(ctx)
    const { reason } = await ctx.request.validateUsing(optionalReasonValidator)
    const { counts } = await ScoreImport.confirm(sheet, ctx.i18n, { ...confirmed(ctx), reason })
    ctx.notify(ctx.i18n.t('season.import.done', counts))
    ctx.response.redirect(ctx.pathTo('admin.scores.index', { id: sheet.periodId }))
  }

  async #sheetAt({ params }: HttpContext): Promise<UploadedSheet> {
    const sheet = await UploadedSheet.findWhole(params.sheet)
    if (sheet.periodId !== params.id) throw new NotFoundException()
    return sheet
  }
}
