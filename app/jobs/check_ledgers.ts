import logger from '@adonisjs/core/services/logger'
import { defineJob } from '#app/queue/job'
import LedgerCheck from '#models/ledger/ledger_check'

export default defineJob({
  name: 'check_ledgers',
  cron: '30 4 * * *',
  run: async () => {
    for (const { periodId, differenceCount } of await LedgerCheck.runAll()) {
      if (differenceCount) logger.error({ periodId, differenceCount }, 'The ledger check failed')
    }
  },
})
