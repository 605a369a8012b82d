import { flags } from '@adonisjs/core/ace'
import PeriodCommand from '#commands/_period_command'
import type { SignedOutcome } from '#queries/ledger/signed_outcome'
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
    const { digest, ...preview } = await Certification.preview(period)
    const lines = linesOf(preview)
    const question = `Certify “${period.name}”? Its result can never change again.`
    if (!(await this.confirmed(question, this.force, lines))) return

    const result = await new Certification(period, { by: this.actor, shown: digest }).run()
    if (this.json)
      return this.logger.log(
        JSON.stringify({ ...result, ...(result.places && { titles: preview.titles }) })
      )

    this.logger.log(`Certified “${period.name}”: ${appUrl}/periods/${period.id}/certificate`)
    for (const line of lines) this.logger.log(line)
  }
}

/** The ranking that decides, by score or else by votes, and then the titles. */
function linesOf({
  totals,
  places,
  titles,
}: SignedOutcome & { totals: CertifiedTotal[] }): string[] {
  const names = new Map(totals.map((it) => [it.candidate, `No. ${it.number} ${it.name}`]))
  const ranking = places?.[0]?.score
    ? places.map(({ rank, score, candidate }) => [rank, score, names.get(candidate)])
    : totals.map(({ rank, votes, candidate }) => [rank ?? 'withdrawn', votes, names.get(candidate)])
  const given = titles.map(({ name, holders }) => [
    name,
    holders.map((id) => names.get(id)).join(', ') || 'no one',
  ])
  return [...ranking, ...given].map((cells) => cells.join('\t'))
}
