import { flags } from '@adonisjs/core/ace'
import TiaraCommand from '#commands/_tiara_command'

export default class PeriodRotate extends TiaraCommand {
  static commandName = 'period:rotate'
  static description = 'Make a new voting period the active one, in place of the last'

  @flags.string({ required: true, description: 'What the public calls the period' })
  declare name: string

  @flags.string({ required: true, description: 'Its start, as 2030-04-01 or "2030-04-01 12:00"' })
  declare starts: string

  @flags.string({ required: true, description: 'Its end. A date alone means 23:59:59' })
  declare ends: string

  @flags.string({
    description: 'Who goes on: all, none (the default), the certified top N, or division:N',
  })
  declare carry?: string

  @flags.boolean({ description: 'Do not ask first' })
  declare force?: boolean

  @flags.boolean({ description: 'Print the new period as JSON' })
  declare json?: boolean

  async run(): Promise<void> {
    const { default: Rotation } = await import('#services/periods/rotation')
    const { default: LineUp } = await import('#services/periods/line_up')
    const { default: VotingPeriod } = await import('#models/voting_period')
    const { periodSummaries } = await import('#queries/admin/period_summaries')
    const { rotationValidator } = await import('#validators/admin/periods')
    const { SimpleMessagesProvider } = await import('@vinejs/vine')

    const { name, starts, ends, carry } = await rotationValidator.validate(
      { name: this.name, starts: this.starts, ends: this.ends, carry: this.carry },
      {
        messagesProvider: new SimpleMessagesProvider({
          typedTime: 'This must be a date with the year first, as in "2026-04-30 18:00".',
          regex: 'This must be all, none or a number, as in --carry 5 or --carry division:2.',
        }),
      }
    )

    const next = new VotingPeriod().merge({ name, startsAt: starts, endsAt: ends })
    const lineUp = await LineUp.of(next)
    lineUp.requireReady(carry)

    const { active: replacing, preview } = lineUp
    const names = lineUp.carriedBy(carry).map((her) => `No. ${her.number} ${her.name}`)
    const question = `Replace “${replacing?.name}”, with ${names.length} candidates going on?`
    if (replacing && !(await this.confirmed(question, this.force, names))) return
    await new Rotation(next, { carry, replacing, by: this.actor, shown: preview.digest }).run()

    const periods = await periodSummaries()
    const summary = periods.find(({ id }) => id === next.id)!
    if (this.json) return this.logger.log(JSON.stringify(summary, null, 2))
    this.logger.log(
      `Period ${summary.id}, “${name}”, is active from ${summary.startsAt} to ${summary.endsAt}, ` +
        `with ${summary.candidates} candidates.`
    )
  }
}
