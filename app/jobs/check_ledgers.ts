import logger from '@adonisjs/core/services/logger'
import { checkEveryLedger } from '#services/ledger/checking'
import { defineJob } from '#support/queue/job'

export default defineJob({
  name: 'check_ledgers',
  cron: '30 4 * * *',
  run: async () => {
    for (const { periodId, differenceCount } of await checkEveryLedger()) {
      if (differenceCount) logger.error({ periodId, differenceCount }, 'The ledger check failed')
    }
  },
})
