import { forgetFreeClaims } from '#models/payments/free_claims'
import { defineJob } from '#support/queue/job'

export default defineJob({
  name: 'forget_free_claims',
  everySeconds: 600,
  run: () => forgetFreeClaims(),
})
