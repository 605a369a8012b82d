import logger from '@adonisjs/core/services/logger'
import payments from '#config/payments'
import Reconciliation from '#services/payments/reconciliation'
import { defineJob } from '#support/queue/job'

export default defineJob({
  name: 'reconcile_purchases_nightly',
  cron: '0 4 * * *',
  async run(): Promise<void> {
    if (!payments.isConnected) return
    const notAtStripe = await new Reconciliation().run()
    if (notAtStripe.length) logger.error({ notAtStripe }, 'Stripe never took these payments')
  },
})
