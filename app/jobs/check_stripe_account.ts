import payments from '#config/payments'
import { checkAccountIfDue } from '#services/payments/account_check'
import { expireUnreadableCheckouts } from '#services/payments/open_checkouts'
import { defineJob } from '#support/queue/job'

export default defineJob({
  name: 'check_stripe_account',
  everySeconds: 60,
  async run(): Promise<void> {
    if (!payments.isConnected) return
    await checkAccountIfDue()
    await expireUnreadableCheckouts()
  },
})
