import { readFile, stat } from 'node:fs/promises'
import { setFlagsFromString } from 'node:v8'
import { args, flags } from '@adonisjs/core/ace'
import TiaraCommand from '#commands/_tiara_command'
import type { ImportReport } from '#services/catalogue/import_report'

export default class EventsImport extends TiaraCommand {
  static commandName = 'events:import'
  static description = 'Add and update events from a catalogue file: all of it, or nothing'

  @args.string({ description: 'A JSON file in the format of docs/events.md' })
  declare file: string

  @flags.boolean({ description: 'Check the file and say what would change, saving nothing' })
  declare dryRun: boolean

  @flags.boolean({ description: 'Print the report as JSON' })
  declare json: boolean

  async run(): Promise<void> {
    const { default: CatalogueImport } = await import('#services/catalogue/catalogue_import')
    const { default: i18nManager } = await import('@adonisjs/i18n/services/main')

    // V8 would let garbage grow to several times the parsed file before collecting it.
    setFlagsFromString('--heap-growing-percent=30')

    let bytes: Buffer
    try {
      const { size } = await stat(this.file)
      CatalogueImport.requireSize(size)
      bytes = await readFile(this.file)
    } catch (error) {
      return this.fail(`Cannot read ${this.file}: ${(error as Error).message}`)
    }

    const options = { by: this.actor, i18n: i18nManager.locale('en'), isDryRun: this.dryRun }
    this.#print(await new CatalogueImport(options).run(bytes))
  }

  #print(report: ImportReport): void {
    const { counts, problems, warnings, removals } = report
    if (this.json) this.logger.log(JSON.stringify(report))
    for (const { path, message } of warnings) this.logger.logError(`Warning: ${path}: ${message}`)
    for (const { path, message } of problems) this.fail(`${path}: ${message}`)
    if (problems.length > 0) return this.fail('Nothing was saved.')
    if (this.json) return

    for (const [list, { created, updated, unchanged }] of Object.entries(counts)) {
      this.logger.log(`${list}: ${created} created, ${updated} updated, ${unchanged} unchanged`)
    }
    const removed = this.dryRun ? 'Would remove' : 'Removed'
    for (const { path, value } of removals.rows) this.logger.log(`${removed} ${path}: ${value}`)
    const unlisted = removals.total - removals.rows.length
    if (unlisted > 0) this.logger.log(`${removed} ${unlisted} more.`)
    if (this.dryRun) this.logger.log('Dry run: nothing was saved.')
  }
}
