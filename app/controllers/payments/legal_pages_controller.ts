import type { HttpContext } from '@adonisjs/core/http'
import payments from '#config/payments'
import { conditionsOfSale, sectionsOf } from '#models/site/legal_documents'
import SiteSettings from '#models/site/site_settings'
import { packagesOnSale } from '#queries/payments/package_offer'

export default class LegalPagesController {
  async show({ i18n, params, view }: HttpContext): Promise<string> {
    const settings = await SiteSettings.current()
    if (params.name !== 'commerce') {
      const sections = sectionsOf(params.name, settings, i18n.locale)
      return view.render('pages/legal/document', { name: params.name, sections })
    }

    const packages = await packagesOnSale()
    return view.render('pages/legal/commerce', {
      packages,
      conditions: conditionsOfSale(settings, i18n.locale),
      methods: payments.methods,
    })
  }
}
