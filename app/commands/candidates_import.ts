import { args, flags } from '@adonisjs/core/ace'
import PeriodCommand from '#commands/_period_command'
import type PhotoUpload from '#models/photo_upload'
import type { Answers } from '#models/uploaded_sheet'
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

  @flags.string({
    description: 'Who rows are, where the import asks: 3=12,4=new (row=candidate id)',
  })
  declare match?: string

  @flags.boolean({ description: 'Check everything and show the changes, but save nothing' })
  declare dryRun?: boolean

  @flags.boolean({ description: 'Print the changes as JSON' })
  declare json?: boolean

  async run(): Promise<void> {
    const { default: Upload } = await import('#models/photo_upload')
    const keepsPhotos = this.photos !== undefined && !this.dryRun
    await (keepsPhotos ? Upload.during((upload) => this.#import(upload)) : this.#import())
  }

  async #import(upload?: PhotoUpload): Promise<void> {
    const { default: Import } = await import('#services/candidates/candidate_import')
    const { readSheetFile } = await import('#services/candidates/sheet')
    const i18nManager = await this.app.container.make('i18n')
    const period = await this.chosenPeriod()

    this.logger.logError(`Checking ${this.file} against “${period.name}”`)
    const onProgress = (done: number, total: number, name: string) =>
      this.logger.logError(`Photo ${done} of ${total}: ${name}`)
    const prepared = await Import.prepare(await readSheetFile(this.file), period, {
      i18n: i18nManager.locale('en'),
      answers: await this.#answers(),
      photos: this.photos === undefined ? undefined : { path: this.photos, upload, onProgress },
    })
    for (const warning of prepared.warnings) this.logger.logError(`Warning: ${warning}`)
    for (const line of prepared.questions.flatMap(questionFor)) this.logger.logError(line)
    if (prepared.questions.length > 0) await this.refuse('sheets.refusals.open_questions', {})

    if (!this.dryRun) {
      this.logger.logError('Saving')
      await prepared.save(this.actor)
    }
    this.logger.log(this.json ? this.#asJson(prepared) : this.#asText(prepared))
  }

  async #answers(): Promise<Answers> {
    const answers: Answers = {}
    for (const given of this.match?.split(',') ?? []) {
      const [, row, who] = /^(\d+)=(new|[1-9]\d*)$/.exec(given.trim()) ?? []
      if (!who) await this.refuse('sheets.refusals.match_flag', { given })
      answers[Number(row)] = who === 'new' ? who : Number(who)
    }
    return answers
  }

  #asJson({ counts, changes, photos, warnings }: CandidateImport): string {
    return JSON.stringify({
      saved: !this.dryRun,
      counts,
      candidates: changes.map(({ number, name, current, entering, changes: values }) => ({
        number,
        name,
        isNew: !current,
        ...(current && entering && { returningId: current.id }),
        values,
      })),
      photos: photos.map(({ name, number, position }) => ({ file: name, number, position })),
      warnings,
    })
  }

  #asText({ counts, changes, photos }: CandidateImport): string {
    const { added, returning, changed, unchanged } = counts
    const again = returning ? `${returning} returning, ` : ''
    const summary = `${added} added, ${again}${changed} changed, ${unchanged} unchanged, ${photos.length} new ${photos.length === 1 ? 'photo' : 'photos'}.`
    return [
      ...changes.flatMap(linesFor),
      ...photos.map(({ name, number }) => `+ No. ${number} photo ${name}`),
      this.dryRun ? `Dry run, so nothing was saved: ${summary}` : summary,
    ].join('\n')
  }
}

function questionFor({ row, name, entering }: Step): string[] {
  const options = entering!.namesakes.map(({ id, last, isTakenDown, ...her }) => {
    const facts = [
      her.name,
      her.reading,
      her.hometown,
      her.age,
      last && `No. ${last.number} in “${last.name}”`,
    ]
    const note = isTakenDown ? ' (taken down: put her back first)' : ''
    return `  ${row}=${id}  ${facts.filter(Boolean).join(', ')}${note}`
  })
  return [
    `Row ${row}: who is “${name}”? Add one of these to --match, with commas between rows:`,
    ...options,
    `  ${row}=new  Someone new`,
  ]
}

function linesFor({ number, name, current, entering, changes }: Step): string[] {
  if (!current) return [`+ No. ${number} ${name}`]
  const fields = Object.keys(changes) as (keyof Values)[]
  return [
    entering
      ? `> No. ${number} ${name} returns (candidate ${current.id})`
      : `~ No. ${number} ${name}`,
    ...fields.map(
      (it) => `    ${it}: ${JSON.stringify(current[it])} → ${JSON.stringify(changes[it])}`
    ),
  ]
}
