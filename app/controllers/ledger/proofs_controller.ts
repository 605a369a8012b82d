import type { HttpContext } from '@adonisjs/core/http'
import NotFoundException from '#exceptions/not_found_exception'
import Receipt, { type InclusionProof } from '#queries/ledger/receipt'
import { readReceiptCode } from '#support/receipt_code'

export default class ProofsController {
  async show({ params, response }: HttpContext): Promise<InclusionProof> {
    const code = readReceiptCode(params.code)
    const receipt = code && (await Receipt.find(code))
    if (!receipt) throw new NotFoundException()

    response.header('Cache-Control', 'private, no-store')
    response.header('X-Robots-Tag', 'noindex')
    return receipt.proof()
  }
}
