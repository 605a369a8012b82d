import Ledger from '#services/ledger/ledger'
import { defineJob } from '#support/queue/job'

/** Well within the promised minute, yet slow enough for a batch to mix many voters' entries. */
export default defineJob({
  name: 'seal_ledgers',
  everySeconds: 15,
  run: async () => {
    await Ledger.sealAll()
  },
})
