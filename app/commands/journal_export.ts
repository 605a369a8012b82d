import { flags } from '@adonisjs/core/ace'
import TiaraCommand from '#commands/_tiara_command'

export default class JournalExport extends TiaraCommand {
  static commandName = 'journal:export'
  static description = 'Print the journal of one month as CSV'

  @flags.string({ description: 'The month, as YYYY-MM', required: true })
  declare month: string

  @flags.boolean({ description: 'Write the headings in English' })
  declare english?: boolean

  async run(): Promise<void> {
    const { default: i18nManager } = await import('@adonisjs/i18n/services/main')
    const { journalSheet } = await import('#queries/admin/exports/books_sheets')
    const { csvOf } = await import('#queries/admin/exports/sheet')
    const { default: Secrecy } = await import('#queries/admin/secrecy')
    const { now } = await import('#support/time/clock')
    const { wholeMonth } = await import('#support/time/date_range')
    const { parseTypedMonth } = await import('#support/time/typed_time')

    const month = parseTypedMonth(this.month)
    if (!month) return this.fail('Give the month as YYYY-MM, such as --month 2026-04.')
    if (month > now()) return this.fail(`${month.toFormat('yyyy-MM')} has not begun.`)
    if (month.hasSame(now(), 'month')) await this.#bringUpToDate()

    const i18n = i18nManager.locale(this.english ? 'en' : 'ja')
    const scope = { periods: [], range: wholeMonth(month), secrecy: Secrecy.none, i18n }
    // Each chunk is of whole lines, and the logger ends the last.
    for await (const chunk of csvOf(journalSheet, scope)) this.logger.log(chunk.slice(0, -1))
  }

  async #bringUpToDate(): Promise<void> {
    const { StripeUnavailableException } = await import('#exceptions/payments')
    const { readBalance } = await import('#services/books/balance_reading')
    this.logger.logError('This month is still open, and may gain rows.')
    await readBalance().catch((error) => {
      if (!(error instanceof StripeUnavailableException)) throw error
      this.logger.logError('Stripe could not be asked, so its latest fees may be missing.')
    })
  }
}
