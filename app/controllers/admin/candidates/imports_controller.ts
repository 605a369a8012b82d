import type { HttpContext } from '@adonisjs/core/http'
import { confirmed } from '#controllers/admin/shared/confirmed'
import {
  periodOptions,
  periodsToChooseFrom,
  periodsToEnter,
} from '#controllers/admin/shared/period_choice'
import { uploaded } from '#controllers/admin/shared/uploaded'
import Refusal from '#exceptions/refusal'
import UploadedSheet from '#models/uploaded_sheet'
import VotingPeriod from '#models/voting_period'
import CandidateImport from '#services/candidates/candidate_import'
import { problemsOf } from '#services/candidates/findings'
import { paged } from '#support/http/paging'
import { uploadValidator } from '#validators/candidates'

export default class ImportsController {
  async create(ctx: HttpContext): Promise<string> {
    // A sheet can still correct the profiles of a closed period.
    const periods = await periodsToChooseFrom()
    const closed = periods.filter((period) => !period.takesEntries)
    const options = periodOptions(ctx, [...(await periodsToEnter()), ...closed])
    return ctx.view.render('pages/admin/candidates/import', { options })
  }

  async store(ctx: HttpContext): Promise<void> {
    const { request, response, pathTo } = ctx
    const { periodId } = await request.validateUsing(uploadValidator)
    const bytes = await uploaded(ctx, 'sheet')
    if (!bytes) throw new Refusal('roster.import.choose').at('sheet')

    const period = await VotingPeriod.findOrFail(periodId)
    const { id } = await UploadedSheet.keep(bytes, period)
    response.redirect(pathTo('admin.sheets.show', { sheet: id }))
  }

  async show(ctx: HttpContext): Promise<string> {
    const { i18n, params, view } = ctx
    const sheet = await UploadedSheet.findWhole(params.sheet)
    const { content, period, answers, importedAt } = sheet
    if (importedAt) return view.render('pages/admin/candidates/import_done', { sheet })
    try {
      const prepared = await CandidateImport.prepare(content, period, { i18n, answers })
      const { changes } = prepared
      const listing = await paged(ctx, async (limit, offset) =>
        changes.slice(offset, offset + limit)
      )
      return await view.render('pages/admin/candidates/import_preview', {
        sheet,
        prepared,
        listing,
      })
    } catch (error) {
      const problems = problemsOf(error, i18n)
      return view.render('pages/admin/candidates/import_problems', { period, problems })
    }
  }

  async update(ctx: HttpContext): Promise<void> {
    const { i18n, params, pathTo, response } = ctx
    const sheet = await UploadedSheet.findWhole(params.sheet)
    const { counts } = await CandidateImport.confirm(sheet, i18n, confirmed(ctx))
    ctx.notify(i18n.t('roster.done.imported', counts))
    response.redirect(pathTo('admin.candidates.index', {}, { qs: { period: sheet.periodId } }))
  }
}
