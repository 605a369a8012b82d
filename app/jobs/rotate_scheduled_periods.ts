import ScheduledRotation from '#services/periods/scheduled_rotation'
import { defineJob } from '#support/queue/job'

export default defineJob({
  name: 'rotate_scheduled_periods',
  everySeconds: 10,
  run: () => ScheduledRotation.runDue(),
})
