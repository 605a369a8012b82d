import payments from '#config/payments'
import Books from '#models/books/books'
import { isReadingDue, readBalance } from '#services/books/balance_reading'
import { defineJob } from '#support/queue/job'

/** Often enough that few of a month's fees are learnt of in the next. */
export default defineJob({
  name: 'keep_books',
  everySeconds: 600,
  async run(): Promise<void> {
    await Books.closePastMonths()
    if (payments.isConnected && (await isReadingDue())) await readBalance()
  },
})
