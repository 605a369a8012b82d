import { defineJob } from '#app/queue/job'
import ScheduledRotation from '#models/periods/scheduled_rotation'

export default defineJob({
  name: 'rotate_scheduled_periods',
  everySeconds: 10,
  run: () => ScheduledRotation.runDue(),
})
