import { defineJob } from '#support/queue/job'
import Submission from '#support/submission'

export default defineJob({
  name: 'forget_submissions',
  everySeconds: 600,
  run: () => Submission.forgetOld(),
})
