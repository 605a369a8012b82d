import { defineJob } from '#app/queue/job'
import FraudScan from '#models/fraud/fraud_scan'

export default defineJob({
  name: 'scan_for_fraud',
  run: ({ periodId }: { periodId: number }) => FraudScan.runIfRequested(periodId),
})
