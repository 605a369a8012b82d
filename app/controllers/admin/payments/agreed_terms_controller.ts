import type { HttpContext } from '@adonisjs/core/http'
import Purchase from '#models/payments/purchase'
import TermsVersion from '#models/payments/terms_version'

/** The id is that of the purchase. */
export default class AgreedTermsController {
  async show({ params, view }: HttpContext): Promise<string> {
    const purchase = await Purchase.findOrFail(params.id)
    const terms = await TermsVersion.findOrFail(purchase.termsVersionId ?? '')
    return view.render('pages/admin/purchases/terms', { purchase, terms })
  }
}
