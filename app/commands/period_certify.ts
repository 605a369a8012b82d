import { flags } from '@adonisjs/core/ace'
import PeriodCommand from '#commands/_period_command'
import type { CertifiedTotal } from '#services/ledger/certification'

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
    const { default: i18nManager } = await import('@adonisjs/i18n/services/main')
    const { fraudWarnings } = await import('#queries/admin/fraud_warnings')
    const period = await this.chosenPeriod()

    await Certification.requireReady(period)
    for (const warning of await fraudWarnings(period)) {
      this.logger.logError(i18nManager.locale('en').t(warning.key, warning))
    }
    const { totals, digest } = await Certification.preview(period)
    const question = `Certify “${period.name}”? Its result can never change again.`
    if (!(await this.confirmed(question, this.force, totals.map(lineOf)))) return

    const result = await new Certification(period, { by: this.actor, shown: digest }).run()
    if (this.json) return this.logger.log(JSON.stringify(result))

    this.logger.log(`Certified “${period.name}”: ${appUrl}/periods/${period.id}/certificate`)
    for (const total of result.totals) this.logger.log(lineOf(total))
  }
}

function lineOf({ rank, votes, number, name }: CertifiedTotal): string {
  return `${rank ?? 'withdrawn'}\t${votes}\tNo. ${number} ${name}`
}
