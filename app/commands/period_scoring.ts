import { readFile, stat } from 'node:fs/promises'
import { args, flags } from '@adonisjs/core/ace'
import PeriodCommand from '#commands/_period_command'
import type { Part } from '#models/scoring/scoring'

const LARGEST_FILE_BYTES = 1_000_000

export default class PeriodScoring extends PeriodCommand {
  static commandName = 'period:scoring'
  static description = 'Set how judges, points and fan votes decide a period'

  @args.string({ description: 'A JSON file with parts and tieBreak' })
  declare file: string

  @flags.string({ description: 'Why, for the public. Needed after the first vote or score' })
  declare reason?: string

  @flags.boolean({ description: 'Do not ask first' })
  declare force?: boolean

  async run(): Promise<void> {
    const { checkedScoring } = await import('#models/scoring/scoring')
    const { default: ScoringPlan } = await import('#services/scoring/scoring_plan')
    const { scoringFileValidator } = await import('#validators/scoring_file')
    const period = await this.chosenPeriod()

    const typed = await scoringFileValidator.validate({ scoring: await this.#read() })
    const scoring = checkedScoring(typed.scoring)
    const lines = scoring.parts.map(lineOf)
    const question = `Decide “${period.name}” by these parts?`
    if (!(await this.confirmed(question, this.force, lines))) return

    await new ScoringPlan(period).set(scoring, { by: this.actor, reason: this.reason })
    this.logger.log(`“${period.name}” is decided by:`)
    for (const line of lines) this.logger.log(line)
  }

  async #read(): Promise<unknown> {
    const { decoded } = await import('#support/language/decoding')
    try {
      const { size } = await stat(this.file)
      if (size > LARGEST_FILE_BYTES) throw new Error('it is over 1 MB')
      return JSON.parse(decoded(await readFile(this.file)))
    } catch (error) {
      const details = { file: this.file, cause: (error as Error).message }
      return this.refuse('scoring_rules.unreadable', details)
    }
  }
}

function lineOf({ weight, key, name, kind, max, dropHighAndLow }: Part): string {
  const how = [kind, max && `out of ${max}`, dropHighAndLow && 'highest and lowest dropped']
  return `${weight}\t${key}\t${name} (${how.filter(Boolean).join(', ')})`
}
