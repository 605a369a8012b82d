import { flags } from '@adonisjs/core/ace'
import TiaraCommand from '#commands/_tiara_command'

export default class PeriodCertify extends TiaraCommand {
  static commandName = 'period:certify'
  static description = 'Check, freeze and sign the result of a closed period'

  @flags.string({ description: 'The id of a past period, in place of the active one' })
  declare period?: string

  @flags.boolean({ description: 'Print the signed result as JSON' })
  declare json?: boolean

  @flags.boolean({ description: 'Do not ask first' })
  declare force?: boolean

  async run(): Promise<void> {
    const { appUrl } = await import('#config/app')
    const { default: Certification } = await import('#models/ledger/certification')
    const { default: VotingPeriod } = await import('#models/voting_period')
    const { numericId } = await import('#start/routes/matchers')

    const id = this.period?.normalize('NFKC').trim()
    const period =
      id === undefined
        ? await VotingPeriod.activeOrFail()
        : numericId.match.test(id) && (await VotingPeriod.find(id))
    if (!period) return this.fail(`There is no period ${id}. See period:list.`)

    await Certification.requireReady(period)
    const question = `Certify “${period.name}”? Its result can never change again.`
    if (!(await this.confirmed(question, this.force))) return

    const result = await new Certification(period, { by: this.actor }).run()
    if (this.json) return this.logger.log(JSON.stringify(result))

    this.logger.log(`Certified “${period.name}”: ${appUrl}/periods/${period.id}/certificate`)
    for (const { rank, votes, number, name } of result.totals) {
      this.logger.log(`${rank ?? 'withdrawn'}\t${votes}\tNo. ${number} ${name}`)
    }
  }
}
