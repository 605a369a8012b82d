import payments from '#config/payments'
import { canReadPayments } from '#services/payments/account_check'
import { reconcileOften } from '#services/payments/reconciliation_rounds'
import { defineJob } from '#support/queue/job'

export default defineJob({
  name: 'reconcile_purchases',
  everySeconds: 300,
  async run(): Promise<void> {
    if (payments.isConnected && (await canReadPayments())) await reconcileOften()
  },
})
