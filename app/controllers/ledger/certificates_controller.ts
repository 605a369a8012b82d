import type { HttpContext } from '@adonisjs/core/http'
import { certificateOf } from '#queries/ledger/certificate'
import PublicResults from '#queries/public_results'

export default class CertificatesController {
  async show({ params, view }: HttpContext): Promise<string> {
    const { period } = await PublicResults.ofPeriodOrFail(params.id)
    const certificate = await certificateOf(period, 'public')
    return view.render('pages/ledger/certificate', { period, certificate })
  }
}
