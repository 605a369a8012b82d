import { scanIfRequested } from '#services/fraud/scanning'
import { defineJob } from '#support/queue/job'

export default defineJob({
  name: 'scan_for_fraud',
  run: ({ periodId }: { periodId: number }) => scanIfRequested(periodId),
})
