import type { HttpContext } from '@adonisjs/core/http'
import NotFoundException from '#exceptions/not_found_exception'
import VotingPeriod from '#models/voting_period'
import { purchasesSheet } from '#queries/admin/exports/purchases_sheet'
import { resultsSheet } from '#queries/admin/exports/results_sheet'
import { salesByCandidateSheet, salesByDaySheet } from '#queries/admin/exports/sales_sheets'
import { countVoteParts, votesSheet } from '#queries/admin/exports/votes_sheet'
import Sales from '#queries/admin/sales'
import { CSV_CONTENT_TYPE, csvStream } from '#support/spreadsheets/csv'
import { now } from '#support/time/clock'
import { exportScopeValidator } from '#validators/admin/payments'

const SHEETS = new Map([
  ['results', resultsSheet],
  ['votes', votesSheet],
  ['purchases', purchasesSheet],
  ['sales-by-day', salesByDaySheet],
  ['sales-by-candidate', salesByCandidateSheet],
])

export default class ExportsController {
  async index({ request, view }: HttpContext): Promise<string> {
    const { period: id } = await request.validateUsing(exportScopeValidator)
    const period = id ? await VotingPeriod.findOrFail(id) : undefined
    const sales = await new Sales(id).byCandidate()
    return view.render('pages/admin/exports/index', {
      period,
      periods: await VotingPeriod.everActive().orderBy('id', 'desc'),
      sheets: [...SHEETS.keys()],
      voteParts: await countVoteParts(id),
      sales,
      total: Sales.total(sales),
    })
  }

  async show({ i18n, logger, params, request, response }: HttpContext): Promise<void> {
    const sheet = SHEETS.get(params.name)
    if (!sheet) throw new NotFoundException()
    const { period: periodId, part } = await request.validateUsing(exportScopeValidator)
    const periods = periodId
      ? [await VotingPeriod.findOrFail(periodId)]
      : await VotingPeriod.everActive().orderBy('id')

    const header = sheet.columns.map((column) => i18n.t(`exports.columns.${column}`))
    const name = [
      params.name,
      periodId && `period${periodId}`,
      part && `part${part}`,
      now().toFormat('yyyyMMdd-HHmm'),
    ]
    response.header('Content-Type', CSV_CONTENT_TYPE)
    response.header(
      'Content-Disposition',
      `attachment; filename="${name.filter(Boolean).join('-')}.csv"`
    )
    const file = csvStream(header, sheet.rows({ periods, periodId, part, i18n }))
    // AdonisJS cuts the download short when its stream fails, but reports nothing.
    response.stream(file.on('error', (err) => logger.error({ err }, 'An export failed')))
  }
}
