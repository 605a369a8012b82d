import type { HttpContext } from '@adonisjs/core/http'
import VotingPeriod from '#models/voting_period'
import { checkLedger } from '#services/ledger/checking'

export default class LedgerChecksController {
  async store({ i18n, notify, params, pathTo, response }: HttpContext): Promise<void> {
    const period = await VotingPeriod.everActive().where('id', params.id).firstOrFail()
    const { differenceCount: count } = await checkLedger(period.id)
    notify(i18n.t('ledger.admin.outcome', { count }), count ? 'error' : 'success')
    response.redirect(pathTo('admin.ledgers.index'))
  }
}
