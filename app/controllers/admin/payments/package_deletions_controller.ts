import type { HttpContext } from '@adonisjs/core/http'
import CreditPackage from '#models/payments/credit_package'

export default class PackageDeletionsController {
  async create({ params, view }: HttpContext): Promise<string> {
    const creditPackage = await CreditPackage.findOrFail(params.id)
    return view.render('pages/admin/packages/deletion', { creditPackage })
  }
}
