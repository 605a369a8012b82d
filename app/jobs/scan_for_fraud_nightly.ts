import { defineJob } from '#app/queue/job'
import FraudScan from '#models/fraud/fraud_scan'
import VotingPeriod from '#models/voting_period'

export default defineJob({
  name: 'scan_for_fraud_nightly',
  cron: '30 4 * * *',
  async run() {
    const period = await VotingPeriod.active()
    if (period && !period.isCertified) await FraudScan.run(period.id)
  },
})
