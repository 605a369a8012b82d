import { readFile, stat } from 'node:fs/promises'
import { args, flags } from '@adonisjs/core/ace'
import PeriodCommand from '#commands/_period_command'
import type CandidateImport from '#services/candidates/candidate_import'
import type { Step, Values } from '#services/candidates/plan'

export default class CandidatesImport extends PeriodCommand {
  static commandName = 'candidates:import'
  static description = 'Add and update candidates from a CSV, TSV or xlsx sheet, all or nothing'

  @args.string({ description: 'The sheet' })
  declare file: string

  @flags.string({
    description: 'A folder of photos named 7.jpg, or 7_1.jpg, 7_2.jpg, by entry number',
  })
  declare photos?: string

  @flags.boolean({ description: 'Check everything and show the changes, but save nothing' })
  declare dryRun?: boolean

  @flags.boolean({ description: 'Print the changes as JSON' })
  declare json?: boolean

  async run(): Promise<void> {
    const { default: Import } = await import('#services/candidates/candidate_import')
    const i18nManager = await this.app.container.make('i18n')
    const period = await this.chosenPeriod()

    this.logger.logError(`Checking ${this.file} against “${period.name}”`)
    const prepared = await Import.prepare(await this.#readSheet(), period, {
      i18n: i18nManager.locale('en'),
      photoFolder: this.photos,
      onPhoto: (done, total, name) => this.logger.logError(`Photo ${done} of ${total}: ${name}`),
    })
    for (const warning of prepared.warnings) this.logger.logError(`Warning: ${warning}`)

    if (!this.dryRun) {
      this.logger.logError('Saving')
      await prepared.save(this.actor)
    }
    this.logger.log(this.json ? this.#asJson(prepared) : this.#asText(prepared))
  }

  async #readSheet(): Promise<Buffer> {
    const { refuseIfTooLarge } = await import('#services/candidates/sheet')
    const unreadable = () => this.refuse('sheets.refusals.no_file', { path: this.file })
    const { size } = await stat(this.file).catch(unreadable)
    refuseIfTooLarge(size)
    return readFile(this.file).catch(unreadable)
  }

  #asJson({ counts, changes, photos, warnings }: CandidateImport): string {
    return JSON.stringify({
      saved: !this.dryRun,
      counts,
      candidates: changes.map(({ number, name, current, changes: values }) => ({
        number,
        name,
        isNew: !current,
        values,
      })),
      photos: photos.map(({ name, number, position }) => ({ file: name, number, position })),
      warnings,
    })
  }

  #asText({ counts, changes, photos }: CandidateImport): string {
    const { added, changed, unchanged } = counts
    const summary = `${added} added, ${changed} changed, ${unchanged} unchanged, ${photos.length} new ${photos.length === 1 ? 'photo' : 'photos'}.`
    return [
      ...changes.flatMap(linesFor),
      ...photos.map(({ name, number }) => `+ No. ${number} photo ${name}`),
      this.dryRun ? `Dry run, so nothing was saved: ${summary}` : summary,
    ].join('\n')
  }
}

function linesFor({ number, name, current, changes }: Step): string[] {
  if (!current) return [`+ No. ${number} ${name}`]
  const fields = Object.keys(changes) as (keyof Values)[]
  return [
    `~ No. ${number} ${name}`,
    ...fields.map(
      (it) => `    ${it}: ${JSON.stringify(current[it])} → ${JSON.stringify(changes[it])}`
    ),
  ]
}
