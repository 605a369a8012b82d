import { existsSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { extname } from 'node:path'
import { args, flags } from '@adonisjs/core/ace'
import PeriodCommand from '#commands/_period_command'

export default class CandidatesExport extends PeriodCommand {
  static commandName = 'candidates:export'
  static description = 'Write the candidates of a period as a sheet for Excel and candidates:import'

  @args.string({ description: 'A .csv or .xlsx file (default: CSV on stdout)', required: false })
  declare file?: string

  @flags.boolean({ description: 'Write the headings in English' })
  declare english?: boolean

  @flags.boolean({ description: 'Replace an existing file without asking' })
  declare force?: boolean

  async run(): Promise<void> {
    const { default: Export } = await import('#services/candidates/candidate_export')
    const { default: CustomField } = await import('#models/custom_field')
    const { entrantsOf } = await import('#services/candidates/entrants')
    const period = await this.chosenPeriod()
    const entrants = await entrantsOf(period.id)
    const sheet = new Export(entrants, this.english ? 'en' : 'ja', await CustomField.inOrder())

    const { file: path } = this
    // The logger ends the last line.
    if (path === undefined) return this.logger.log(sheet.csv().replace(/\n$/, ''))

    const format = extname(path).slice(1).toLowerCase()
    if (format !== 'csv' && format !== 'xlsx')
      return this.refuse('sheets.refusals.export_format', { path })
    if (existsSync(path) && !(await this.confirmed(`Replace ${path}?`, this.force))) return

    await writeFile(path, await sheet[format]()).catch(() =>
      this.refuse('sheets.refusals.unwritable', { path })
    )
    this.logger.logError(`Wrote the candidates of “${period.name}” (${entrants.length}) to ${path}`)
  }
}
