import type { HttpContext } from '@adonisjs/core/http'
import NotFoundException from '#exceptions/not_found_exception'
import VotingPeriod from '#models/voting_period'
import { journalSheet, payoutRowsSheet, payoutsSheet } from '#queries/admin/exports/books_sheets'
import { purchasesSheet } from '#queries/admin/exports/purchases_sheet'
import { resultsSheet } from '#queries/admin/exports/results_sheet'
import { salesByCandidateSheet, salesByDaySheet } from '#queries/admin/exports/sales_sheets'
import { csvOf, type Scope } from '#queries/admin/exports/sheet'
import { countVoteParts, votesSheet } from '#queries/admin/exports/votes_sheet'
import Sales from '#queries/admin/sales'
import { CSV_CONTENT_TYPE } from '#support/spreadsheets/csv'
import { now } from '#support/time/clock'
import { exportScopeValidator } from '#validators/admin/payments'

const SHEETS = new Map([
  ['results', resultsSheet],
  ['votes', votesSheet],
  ['purchases', purchasesSheet],
  ['sales-by-day', salesByDaySheet],
  ['sales-by-candidate', salesByCandidateSheet],
  ['journal', journalSheet],
  ['payouts', payoutsSheet],
  ['payout-rows', payoutRowsSheet],
])

export default class ExportsController {
  async index(ctx: HttpContext): Promise<string> {
    const { periodId, periods, range, secrecy } = await this.#scopeOf(ctx)
    const sales = await new Sales(periodId, range).byCandidate(secrecy)
    const secrets = periods.filter(({ id }) => secrecy.periodIds.includes(id))
    return ctx.view.render('pages/admin/exports/index', {
      periodId,
      periods: await VotingPeriod.everActive().orderBy('id', 'desc'),
      sheets: [...SHEETS].map(([name, { tellsResults }]) => ({
        name,
        isPartial: tellsResults && secrets.length > 0,
        isClosed: tellsResults && secrets.length > 0 && secrets.length === periods.length,
      })),
      voteParts: await countVoteParts(periodId),
      sales,
      total: Sales.total(sales),
    })
  }

  async show(ctx: HttpContext): Promise<void> {
    const { logger, params, response } = ctx
    const sheet = SHEETS.get(params.name)
    if (!sheet) throw new NotFoundException()
    const scope = await this.#scopeOf(ctx)

    response.header('Content-Type', CSV_CONTENT_TYPE)
    response.header('Content-Disposition', `attachment; filename="${fileName(params.name, scope)}"`)
    const file = csvOf(sheet, scope)
    // AdonisJS cuts the download short when its stream fails, but reports nothing.
    response.stream(file.on('error', (err) => logger.error({ err }, 'An export failed')))
  }

  async #scopeOf(ctx: HttpContext): Promise<Scope> {
    const { i18n, request, secrecy } = ctx
    const { period: periodId, part, from, to } = await request.validateUsing(exportScopeValidator)
    const periods = periodId
      ? [await VotingPeriod.findOrFail(periodId)]
      : await VotingPeriod.everActive().orderBy('id')
    return { periods, periodId, range: { from, to }, part, secrecy, i18n }
  }
}

function fileName(name: string, { periodId, range: { from, to }, part }: Scope): string {
  const words = [
    name,
    periodId && `period${periodId}`,
    from?.toFormat("'from'yyyyMMdd"),
    to?.toFormat("'to'yyyyMMdd"),
    part && `part${part}`,
    now().toFormat('yyyyMMdd-HHmm'),
  ]
  return `${words.filter(Boolean).join('-')}.csv`
}
