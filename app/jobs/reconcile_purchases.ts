import payments from '#config/payments'
import { defineJob } from '#app/queue/job'
import { now } from '#app/time/clock'
import Reconciliation from '#models/payments/reconciliation'

export default defineJob({
  name: 'reconcile_purchases',
  everySeconds: 300,
  async run(): Promise<void> {
    // Older checkouts are read too while their purchase is processing.
    if (payments.isConnected) await new Reconciliation(now().minus({ days: 5 })).run()
  },
})
