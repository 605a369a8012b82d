import type CustomField from '#models/custom_field'
import { COLUMNS, customColumnsOf, headingOf, joinList } from '#services/candidates/columns'
import type { Entrant } from '#services/candidates/entrants'
import { csvFile, type Cell } from '#support/spreadsheets/csv'
import { workbookFile } from '#support/spreadsheets/workbook'

/** A sheet that imports back to the same candidates. With none, it is the template. */
export default class CandidateExport {
  constructor(
    private entrants: Entrant[],
    private locale: string,
    private customFields: CustomField[]
  ) {}

  csv(): string {
    return csvFile(this.#rows())
  }

  xlsx(): Promise<Buffer> {
    return workbookFile(this.#rows())
  }

  #rows(): Cell[][] {
    const cellOf = (value: Cell | string[]) => (Array.isArray(value) ? joinList(value) : value)
    const hasDivisions = this.entrants.some(({ division }) => division)
    const columns = COLUMNS.filter((column) => column !== 'division' || hasDivisions)
    const custom = customColumnsOf(this.customFields, this.locale)
    return [
      [...columns.map((column) => headingOf(column, this.locale)), ...custom.values()],
      ...this.entrants.map((entrant) => [
        ...columns.map((column) => cellOf(entrant[column])),
        ...custom.keys().map((key) => entrant.customValues[key] ?? null),
      ]),
    ]
  }
}
