import { flags } from '@adonisjs/core/ace'
import TiaraCommand from '#commands/_tiara_command'

type Report = { period: number; entries: number; differences: string[]; warnings: string[] }

export default class LedgerCheckCommand extends TiaraCommand {
  static commandName = 'ledger:check'
  static description = 'Compare votes, tallies, purchases, ledger and checkpoints'

  @flags.boolean({ description: 'Print JSON' })
  declare json?: boolean

  async run(): Promise<void> {
    const { default: i18nManager } = await import('@adonisjs/i18n/services/main')
    const { checkEveryLedger } = await import('#services/ledger/checking')
    const { strangeKeysOf } = await import('#queries/ledger/audit')
    const english = i18nManager.locale('en')

    const reports: Report[] = []
    for (const check of await checkEveryLedger()) {
      const keys = await strangeKeysOf(check.periodId)
      reports.push({
        period: check.periodId,
        entries: check.entries,
        differences: check.describe(english),
        warnings: keys.map((key) => english.t('ledger.admin.strange_key', { key })),
      })
    }

    if (this.json) this.logger.log(JSON.stringify(reports))
    else if (reports.length === 0) this.logger.log('No period has a ledger yet.')
    else for (const report of reports) this.#print(report)
    if (reports.some(({ differences }) => differences.length))
      this.fail('The records do not agree.')
  }

  #print({ period, entries, differences, warnings }: Report): void {
    const outcome = differences.length === 0 ? 'everything agrees' : 'DIFFERENCES'
    this.logger.log(`Period ${period}: ${entries} sealed entries, ${outcome}`)
    for (const difference of differences) this.logger.log(`  ${difference}`)
    for (const warning of warnings) this.logger.log(`  Warning: ${warning}`)
  }
}
