import type { HttpContext } from '@adonisjs/core/http'
import Division from '#models/division'
import Judge from '#models/scoring/judge'
import Title from '#models/scoring/title'
import VotingPeriod from '#models/voting_period'
import { CSV_CONTENT_TYPE, csvFile, type Cell } from '#support/spreadsheets/csv'
import { WORKBOOK_CONTENT_TYPE, workbookFile } from '#support/spreadsheets/workbook'
import { sheetFormatValidator } from '#validators/admin/scoring'

const LISTS = { divisions: Division, judges: Judge, titles: Title }

export type SeasonList = keyof typeof LISTS

type RowOf<List extends SeasonList> = InstanceType<(typeof LISTS)[List]>

/** The period in the address, which every view and component of these pages is given. */
export async function periodAt({ params, view }: HttpContext): Promise<VotingPeriod> {
  const period = await VotingPeriod.findOrFail(params.id)
  view.share({ period })
  return period
}

/** The division, judge or title in the address, if it is of the period there. */
export function rowAt<List extends SeasonList>(
  { params }: HttpContext,
  list: List
): Promise<RowOf<List>> {
  return LISTS[list].findByOrFail({ id: params.row, periodId: params.id }) as Promise<RowOf<List>>
}

/** Ends an act at one of the season's lists, with a message that says what was done. */
export function returnToSeason(
  ctx: HttpContext,
  list: SeasonList,
  messageKey = 'admin.saved'
): void {
  ctx.notify(ctx.i18n.t(messageKey))
  ctx.response.redirect(ctx.pathTo(`admin.${list}.index`, { id: ctx.params.id }))
}

export function returnToJudge(ctx: HttpContext, judge: Judge, messageKey = 'admin.saved'): void {
  ctx.notify(ctx.i18n.t(messageKey))
  ctx.response.redirect(ctx.pathTo('admin.judges.edit', { id: judge.periodId, row: judge.id }))
}

export async function sendSheet(ctx: HttpContext, name: string, cells: Cell[][]): Promise<void> {
  const { params, request, response } = ctx
  const { format = 'xlsx' } = await request.validateUsing(sheetFormatValidator)
  response.header('Content-Type', format === 'csv' ? CSV_CONTENT_TYPE : WORKBOOK_CONTENT_TYPE)
  response.header('Content-Disposition', `attachment; filename="${name}-${params.id}.${format}"`)
  response.send(format === 'csv' ? csvFile(cells) : await workbookFile(cells))
}
