import Refund from '#services/payments/refund'
import { defineJob } from '#support/queue/job'

/** A refund stays wanted until Stripe makes or refuses it, so each turn retries the last one's. */
export default defineJob({
  name: 'carry_out_refunds',
  everySeconds: 5,
  run: () => Refund.carryOutAll('refund'),
})
