import type { HttpContext } from '@adonisjs/core/http'
import { sendLedger } from '#controllers/ledger/send_ledger'
import { ledgerDownload } from '#queries/ledger/ledger_download'
import PublicResults from '#queries/public_results'
import { inTurns } from '#support/http/lanes'

export default class DownloadsController {
  async show(ctx: HttpContext): Promise<void> {
    const results = await PublicResults.ofPeriodOrFail(ctx.params.id)
    ctx.response.header('Access-Control-Allow-Origin', '*')
    sendLedger(ctx, inTurns(ctx.request, ledgerDownload(results)))
  }
}
