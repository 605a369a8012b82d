import type { HttpContext } from '@adonisjs/core/http'
import NotFoundException from '#exceptions/not_found_exception'
import { purchaseOf } from '#queries/payments/purchases_of'
import { addresseeValidator } from '#validators/payments'

export default class InvoicesController {
  /** An addressee comes by POST, so that it reaches no address bar or log. It is never stored. */
  async show({ auth, params, request, view }: HttpContext): Promise<string> {
    const purchase = await purchaseOf(auth.getUserOrFail(), params.id)
    if (!purchase.hasInvoice) throw new NotFoundException()

    const { addressee } = await request.validateUsing(addresseeValidator)
    return view.render('pages/purchases/invoice', { purchase, addressee })
  }
}
