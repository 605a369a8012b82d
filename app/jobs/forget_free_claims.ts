import { defineJob } from '#app/queue/job'
import { forgetFreeClaims } from '#models/payments/free_claims'

export default defineJob({
  name: 'forget_free_claims',
  everySeconds: 600,
  run: () => forgetFreeClaims(),
})
