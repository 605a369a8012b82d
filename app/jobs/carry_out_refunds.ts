import { canReadPayments } from '#services/payments/account_check'
import Refund from '#services/payments/refund'
import { defineJob } from '#support/queue/job'

/** A refund stays wanted until Stripe makes or refuses it, so each turn retries the last one's. */
export default defineJob({
  name: 'carry_out_refunds',
  everySeconds: 5,
  async run(): Promise<void> {
    if (await canReadPayments()) await Refund.carryOutAll('refund')
  },
})
