import { defineJob } from '#app/queue/job'
import { expireCheckouts } from '#models/payments/open_checkouts'

export default defineJob({
  name: 'expire_checkouts',
  everySeconds: 5,
  run: () => expireCheckouts('expiry'),
})
