import { defineJob } from '#app/queue/job'
import Ledger from '#models/ledger/ledger'

/** Well within the promised minute, yet slow enough for a batch to mix many voters' entries. */
export default defineJob({
  name: 'seal_ledgers',
  everySeconds: 15,
  run: async () => {
    await Ledger.sealAll()
  },
})
