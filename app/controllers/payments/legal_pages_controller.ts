import type { HttpContext } from '@adonisjs/core/http'
import payments from '#config/payments'
import { packagesOnSale } from '#queries/payments/package_offer'
import { now } from '#support/time/clock'

export default class LegalPagesController {
  async show({ i18n, params, view }: HttpContext): Promise<string> {
    if (params.name !== 'commerce') {
      const zoneName = now().setLocale(i18n.locale).offsetNameLong
      return view.render('pages/legal/document', { name: params.name, zoneName })
    }

    const packages = await packagesOnSale()
    return view.render('pages/legal/commerce', { packages, methods: payments.methods })
  }
}
