import type { HttpContext } from '@adonisjs/core/http'
import { StripeUnavailableException } from '#exceptions/payments'
import { withStripeTimeLimit } from '#gateways/stripe/client'
import { readBalance } from '#services/books/balance_reading'

export default class BalanceReadingsController {
  /** A reading that outlasts her wait goes on without her. */
  async store({ i18n, notify, pathTo, request, response }: HttpContext): Promise<void> {
    try {
      await withStripeTimeLimit(readBalance)
      notify(i18n.t('books.reading.done'))
    } catch (error) {
      if (!(error instanceof StripeUnavailableException)) throw error
      notify(i18n.t('books.reading.unfinished'), 'error')
    }
    const isFromJournal = request.input('page') === 'journal'
    response.redirect(pathTo(isFromJournal ? 'admin.journal_entries.index' : 'admin.payouts.index'))
  }
}
