import { defineJob } from '#app/queue/job'
import KeptIdentity from '#models/kept_identity'

export default defineJob({
  name: 'forget_kept_identities',
  everySeconds: 600,
  run: () => KeptIdentity.purgeLapsed(),
})
