import { flags } from '@adonisjs/core/ace'
import TiaraCommand from '#commands/_tiara_command'

export default class PeriodClose extends TiaraCommand {
  static commandName = 'period:close'
  static description = 'End voting in the active period now'

  @flags.string({ required: true, description: 'Why. It is shown to the public' })
  declare reason: string

  @flags.boolean({ description: 'Do not ask first' })
  declare force?: boolean

  async run(): Promise<void> {
    const { default: VotingPeriod } = await import('#models/voting_period')
    const { default: vine } = await import('@vinejs/vine')
    const { line } = await import('#validators/fields')

    const { reason } = await vine.create({ reason: line(500) }).validate({ reason: this.reason })
    const period = await VotingPeriod.activeOrFail()
    const question = `End voting in “${period.name}” now, instead of at ${period.endsAt.toISO()}?`
    if (period.isOpen && !(await this.confirmed(question, this.force))) return

    await period.close({ by: this.actor, reason, shown: period.closure.digest })
    this.logger.log(`Voting in “${period.name}” closed at ${period.closesAt.toISO()}.`)
  }
}
