import payments from '#config/payments'
import { defineJob } from '#app/queue/job'
import { now } from '#app/time/clock'
import Reconciliation from '#models/payments/reconciliation'

export default defineJob({
  name: 'reconcile_purchases',
  everySeconds: 300,
  async run(): Promise<void> {
    // Twice a checkout's life. Older ones are read too while their purchase is processing.
    if (payments.isConnected) await new Reconciliation(now().minus({ hours: 2 })).run()
  },
})
