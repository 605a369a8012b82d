import type { HttpContext } from '@adonisjs/core/http'
import CustomField from '#models/custom_field'
import VotingPeriod from '#models/voting_period'
import CandidateExport from '#services/candidates/candidate_export'
import { entrantsOf } from '#services/candidates/entrants'
import { CSV_CONTENT_TYPE } from '#support/spreadsheets/csv'
import { WORKBOOK_CONTENT_TYPE } from '#support/spreadsheets/workbook'
import { exportValidator } from '#validators/candidates'

const CONTENT_TYPES = { csv: CSV_CONTENT_TYPE, xlsx: WORKBOOK_CONTENT_TYPE }

export default class ExportsController {
  /** Without a period, it is the empty template. */
  async show({ request, response, i18n }: HttpContext): Promise<void> {
    const { period: id, format = 'xlsx' } = await request.validateUsing(exportValidator)
    const period = id && (await VotingPeriod.findOrFail(id))
    const entrants = period ? await entrantsOf(period.id) : []
    const sheet = new CandidateExport(entrants, i18n.locale, await CustomField.inOrder())

    response.header('Content-Type', CONTENT_TYPES[format])
    response.header(
      'Content-Disposition',
      `attachment; filename="candidates-${id ?? 'template'}.${format}"`
    )
    response.send(await sheet[format]())
  }
}
