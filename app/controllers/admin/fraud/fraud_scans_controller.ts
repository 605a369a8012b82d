import type { HttpContext } from '@adonisjs/core/http'
import db from '@adonisjs/lucid/services/db'
import scanForFraud from '#jobs/scan_for_fraud'
import FraudScan from '#models/fraud/fraud_scan'
import VotingPeriod from '#models/voting_period'
import { jobQueue } from '#support/queue/queue'

export default class FraudScansController {
  async store({ i18n, notify, params, pathTo, response }: HttpContext): Promise<void> {
    const period = await VotingPeriod.findOrFail(params.id)
    const queue = await jobQueue()
    await db.transaction(async (trx) => {
      await FraudScan.request(period, trx)
      await queue.enqueue(scanForFraud, { periodId: period.id }, trx)
    })
    notify(i18n.t('fraud.scan.requested'), 'info')
    response.redirect(pathTo('admin.fraud_groups.index', {}, { qs: { period: period.id } }))
  }
}
