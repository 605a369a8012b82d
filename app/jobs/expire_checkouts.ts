import { defineJob } from '#app/queue/job'
import { expireCheckouts } from '#app/services/payments/open_checkouts'

export default defineJob({
  name: 'expire_checkouts',
  everySeconds: 5,
  run: () => expireCheckouts('expiry'),
})
