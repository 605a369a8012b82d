import logger from '@adonisjs/core/services/logger'
import payments from '#config/payments'
import { reconcileNightly } from '#services/payments/reconciliation_rounds'
import { defineJob } from '#support/queue/job'

export default defineJob({
  name: 'reconcile_purchases_nightly',
  cron: '0 4 * * *',
  async run(): Promise<void> {
    if (!payments.isConnected) return
    const notAtStripe = await reconcileNightly()
    if (notAtStripe.length) logger.error({ notAtStripe }, 'Stripe never took these payments')
  },
})
