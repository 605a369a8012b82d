import type { HttpContext } from '@adonisjs/core/http'
import { previewOfDeleting } from '#models/confirmation'
import CreditPackage from '#models/payments/credit_package'

export default class PackageDeletionsController {
  async create({ params, view }: HttpContext): Promise<string> {
    const creditPackage = await CreditPackage.findOrFail(params.id)
    const preview = await previewOfDeleting(creditPackage)
    return view.render('pages/admin/packages/deletion', { creditPackage, preview })
  }
}
