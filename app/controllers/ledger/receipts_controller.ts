import type { HttpContext } from '@adonisjs/core/http'
import Receipt from '#queries/ledger/receipt'
import PublicResults from '#queries/public_results'
import { readReceiptCode } from '#support/receipt_code'

export default class ReceiptsController {
  /** The form for typing a code, and where it is sent. */
  index(ctx: HttpContext): Promise<string> | void {
    const typed = ctx.request.input('code')
    if (typeof typed !== 'string' || !typed.trim()) return ctx.view.render('pages/ledger/lookup')

    const code = readReceiptCode(typed)
    if (!code) return this.#askAgain(ctx, typed, 'malformed')
    ctx.response.redirect().clearQs().toPath(ctx.pathTo('receipts.show', { code }))
  }

  async show(ctx: HttpContext): Promise<string> {
    const typed = ctx.params.code
    const code = readReceiptCode(typed)
    const receipt = code && (await Receipt.find(code))
    if (!receipt) return this.#askAgain(ctx, typed, code ? 'unknown' : 'malformed')

    const results = await PublicResults.ofPeriodOrFail(receipt.source.periodId)
    const page = receipt.source.kind === 'submission' ? 'judge_receipt' : 'receipt'
    return ctx.view.render(`pages/ledger/${page}`, {
      receipt,
      period: results.period,
      standing: results.find(receipt.source.candidateId),
    })
  }

  #askAgain({ response, view }: HttpContext, typed: string, problem: string): Promise<string> {
    response.status(404).header('Cache-Control', 'no-store')
    return view.render('pages/ledger/lookup', { typed, problem })
  }
}
