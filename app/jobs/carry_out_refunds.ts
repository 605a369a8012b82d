import { defineJob } from '#app/queue/job'
import Refund from '#app/services/payments/refund'

/** A refund stays wanted until Stripe makes or refuses it, so each turn retries the last one's. */
export default defineJob({
  name: 'carry_out_refunds',
  everySeconds: 5,
  run: () => Refund.carryOutAll('refund'),
})
