import type { HttpContext } from '@adonisjs/core/http'
import scanForFraud from '#jobs/scan_for_fraud'
import VotingPeriod from '#models/voting_period'
import { requestScan } from '#services/fraud/scanning'

export default class FraudScansController {
  async store({ i18n, notify, params, pathTo, response }: HttpContext): Promise<void> {
    const period = await VotingPeriod.findOrFail(params.id)
    await requestScan(period, scanForFraud)
    notify(i18n.t('fraud.scan.requested'), 'info')
    response.redirect(pathTo('admin.fraud_groups.index', {}, { qs: { period: period.id } }))
  }
}
