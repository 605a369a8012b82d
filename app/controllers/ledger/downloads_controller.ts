import { Readable } from 'node:stream'
import type { HttpContext } from '@adonisjs/core/http'
import { ledgerDownload } from '#queries/ledger/ledger_download'
import PublicResults from '#queries/public_results'

export default class DownloadsController {
  async show({ params, request, response }: HttpContext): Promise<void> {
    const results = await PublicResults.ofPeriodOrFail(params.id)
    response.header('Content-Type', 'application/jsonl; charset=utf-8')
    response.header('Content-Disposition', 'attachment; filename="ledger.jsonl"')
    response.header('Cache-Control', 'no-store')
    response.header('Access-Control-Allow-Origin', '*')
    response.header('X-Robots-Tag', 'noindex')

    const pieces = request.intended() === 'HEAD' ? [] : ledgerDownload(results)
    response.stream(Readable.from(pieces))
  }
}
