import payments from '#config/payments'
import Reconciliation from '#services/payments/reconciliation'
import { defineJob } from '#support/queue/job'
import { now } from '#support/time/clock'

export default defineJob({
  name: 'reconcile_purchases',
  everySeconds: 300,
  async run(): Promise<void> {
    // Twice a checkout's life. Older ones are read too while their purchase is processing.
    if (payments.isConnected) await new Reconciliation(now().minus({ hours: 2 })).run()
  },
})
