import { canReadPayments } from '#services/payments/account_check'
import { expireCheckouts } from '#services/payments/open_checkouts'
import { defineJob } from '#support/queue/job'

export default defineJob({
  name: 'expire_checkouts',
  everySeconds: 5,
  async run(): Promise<void> {
    if (await canReadPayments()) await expireCheckouts('expiry')
  },
})
