import { flags } from '@adonisjs/core/ace'
import PeriodCommand from '#commands/_period_command'

export default class PeriodReveal extends PeriodCommand {
  static commandName = 'period:reveal'
  static description = 'Show a period’s result and titles to the public'

  @flags.string({ description: 'How many places of the result to show: a number, or all' })
  declare top?: string

  @flags.string({ description: 'The same for the fan ranking of a scored period' })
  declare fanTop?: string

  @flags.boolean({ description: 'Do not ask first' })
  declare force?: boolean

  async run(): Promise<void> {
    const { appUrl } = await import('#config/app')
    const { default: Reveal } = await import('#services/periods/reveal')
    const period = await this.chosenPeriod()
    if (period.awaitsReveal && !period.isCertified) {
      await this.refuse('scoring_rules.reveal_needs_certified', { name: period.name })
    }

    const [top, fanTop] = [await this.#places(this.top), await this.#places(this.fanTop)]
    const reveal = period.isScored
      ? new Reveal(period, { placesShown: top, fanPlacesShown: fanTop })
      : new Reveal(period, { fanPlacesShown: top === undefined ? fanTop : top })
    const { placesShown, fanPlacesShown, digest } = await reveal.preview()
    const lines = [
      ...(period.isScored ? [`The result: ${extentOf(placesShown)}`] : []),
      `The fan ranking: ${extentOf(fanPlacesShown)}`,
    ]
    const question = `Reveal “${period.name}”? What has been seen stays seen.`
    if (!(await this.confirmed(question, this.force, lines))) return

    await reveal.run({ by: this.actor, shown: digest })
    this.logger.log(`Revealed “${period.name}”: ${appUrl}/periods/${period.id}`)
    for (const line of lines) this.logger.log(line)
  }

  /** Null for all. Without the flag, the choice made in the back office stands. */
  async #places(typed?: string): Promise<number | null | undefined> {
    if (typed === undefined) return undefined
    const text = typed.normalize('NFKC').trim().toLowerCase()
    if (text === 'all') return null
    return /^[1-9]\d{0,3}$/.test(text)
      ? Number(text)
      : this.refuse('scoring_rules.places_flag', { typed })
  }
}

function extentOf(places: number | null): string {
  return places ? `the top ${places}` : 'every place'
}
