import type { HttpContext } from '@adonisjs/core/http'
import { ledgerHealth } from '#queries/ledger/ledger_health'
import { ledgerOverview } from '#queries/ledger/ledger_overview'
import SigningKey from '#support/crypto/signing_key'

export default class LedgersController {
  async index({ view }: HttpContext): Promise<string> {
    return view.render('pages/admin/ledger/index', {
      health: await ledgerHealth(),
      ledgers: await ledgerOverview(),
      key: SigningKey.configured(),
    })
  }
}
