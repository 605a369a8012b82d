import { expireCheckouts } from '#services/payments/open_checkouts'
import { defineJob } from '#support/queue/job'

export default defineJob({
  name: 'expire_checkouts',
  everySeconds: 5,
  run: () => expireCheckouts('expiry'),
})
