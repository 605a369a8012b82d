import type { HttpContext } from '@adonisjs/core/http'
import { sendLedger } from '#controllers/ledger/send_ledger'
import { ledgerDownload } from '#queries/ledger/ledger_download'
import PublicResults from '#queries/public_results'

export default class WholeLedgersController {
  /** With every entry, whatever is kept back from the public. */
  async show(ctx: HttpContext): Promise<void> {
    const results = await PublicResults.ofPeriodOrFail(ctx.params.id)
    sendLedger(ctx, ledgerDownload(results, 'staff'))
  }
}
