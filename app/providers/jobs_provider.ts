import type { ApplicationService } from '@adonisjs/core/types'
import env from '#start/env'

/** Runs background jobs inside the web server, unless `RUN_JOBS=false`. */
export default class JobsProvider {
  constructor(private app: ApplicationService) {}

  async ready(): Promise<void> {
    if (this.app.getEnvironment() !== 'web') return

    const { jobQueue } = await import('#app/queue/queue')
    const queue = await jobQueue()
    this.app.terminating(() => queue.close())
    await (env.get('RUN_JOBS', true) ? queue.work() : queue.open())
  }
}
