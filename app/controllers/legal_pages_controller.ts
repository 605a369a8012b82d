import type { HttpContext } from '@adonisjs/core/http'
import payments from '#config/payments'
import { packagesOnSale } from '#queries/payments/package_offer'

export default class LegalPagesController {
  async show({ params, view }: HttpContext): Promise<string> {
    if (params.name !== 'commerce')
      return view.render('pages/legal/document', { name: params.name })

    const packages = await packagesOnSale()
    return view.render('pages/legal/commerce', { packages, methods: payments.methods })
  }
}
