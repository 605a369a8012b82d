import { flags } from '@adonisjs/core/ace'
import PeriodCommand from '#commands/_period_command'

export default class PeriodCertify extends PeriodCommand {
  static commandName = 'period:certify'
  static description = 'Check, freeze and sign the result of a closed period'

  @flags.boolean({ description: 'Print the signed result as JSON' })
  declare json?: boolean

  @flags.boolean({ description: 'Do not ask first' })
  declare force?: boolean

  async run(): Promise<void> {
    const { appUrl } = await import('#config/app')
    const { default: Certification } = await import('#services/ledger/certification')
    const period = await this.chosenPeriod()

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
