import KeptIdentity from '#models/kept_identity'
import { defineJob } from '#support/queue/job'

export default defineJob({
  name: 'forget_kept_identities',
  everySeconds: 600,
  run: () => KeptIdentity.purgeLapsed(),
})
