import { args, flags } from '@adonisjs/core/ace'
import PeriodCommand from '#commands/_period_command'
import type ScoreImport from '#services/scoring/score_import'

export default class ScoresImport extends PeriodCommand {
  static commandName = 'scores:import'
  static description =
    'Record judges’ scores and points from a CSV, TSV or xlsx sheet, all or nothing'

  @args.string({ description: 'The sheet' })
  declare file: string

  @flags.string({ description: 'Why, where the sheet corrects scores that are on record' })
  declare reason?: string

  @flags.boolean({ description: 'Check everything and show the changes, but save nothing' })
  declare dryRun?: boolean

  @flags.boolean({ description: 'Print the changes as JSON' })
  declare json?: boolean

  @flags.boolean({ description: 'Do not ask for confirmation' })
  declare force?: boolean

  async run(): Promise<void> {
    const { default: Import } = await import('#services/scoring/score_import')
    const { readSheetFile } = await import('#services/candidates/sheet')
    const { optionalReasonValidator } = await import('#validators/admin/scoring')
    const i18nManager = await this.app.container.make('i18n')
    const { reason } = await optionalReasonValidator.validate({ reason: this.reason })
    const period = await this.chosenPeriod()

    const bytes = await readSheetFile(this.file)
    const prepared = await Import.prepare(bytes, period, i18nManager.locale('en'))
    for (const warning of prepared.warnings) this.logger.logError(`Warning: ${warning}`)

    if (!this.dryRun && prepared.changes.length > 0) {
      if (prepared.counts.corrected && !reason) await this.refuse('season.import.reason_flag', {})
      const question = `Record these scores in “${period.name}”?`
      if (!(await this.confirmed(question, this.force, linesOf(prepared)))) return
      await prepared.save({ by: this.actor, reason })
    }
    this.logger.log(this.json ? this.#asJson(prepared) : this.#asText(prepared))
  }

  #asJson({ counts, changes, warnings }: ScoreImport): string {
    const scores = changes.map(({ candidate: { number }, part, judge, score, was = null }) => ({
      number,
      part: part.key,
      judge,
      score,
      was,
    }))
    return JSON.stringify({ saved: !this.dryRun, counts, scores, warnings })
  }

  #asText(prepared: ScoreImport): string {
    const { added, corrected, unchanged } = prepared.counts
    const summary = `${added} added, ${corrected} corrected, ${unchanged} unchanged.`
    const outcome = this.dryRun ? `Dry run, so nothing was saved: ${summary}` : summary
    return [...linesOf(prepared), outcome].join('\n')
  }
}

function linesOf({ changes }: ScoreImport): string[] {
  return changes.map(({ candidate, part, judge, score, was }) => {
    const place = [`No. ${candidate.number} ${candidate.name}`, part.name, judge]
      .filter(Boolean)
      .join(', ')
    return was === undefined ? `+ ${place}: ${score}` : `~ ${place}: ${was} → ${score}`
  })
}
