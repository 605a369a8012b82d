import PhotoUpload from '#models/photo_upload'
import { defineJob } from '#support/queue/job'

export default defineJob({
  name: 'prepare_photos',
  async run({ uploadId }: { uploadId: string }) {
    const upload = await PhotoUpload.find(uploadId)
    await upload?.prepareWaiting()
  },
})
