import VotingPeriod from '#models/voting_period'
import { scanForFraud } from '#services/fraud/scanning'
import { defineJob } from '#support/queue/job'

export default defineJob({
  name: 'scan_for_fraud_nightly',
  cron: '30 4 * * *',
  async run() {
    const period = await VotingPeriod.active()
    if (period && !period.isCertified) await scanForFraud(period.id)
  },
})
