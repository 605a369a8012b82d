import type { ApplicationService } from '@adonisjs/core/types'
import env from '#start/env'

/** Runs background jobs inside the web server, unless `RUN_JOBS=false`. */
export default class JobsProvider {
  constructor(private app: ApplicationService) {}

  /** Before the server listens: if the database fails now, so does the start, with nobody on it. */
  start(): void {
    // `codegen` warms the web app up, with no database.
    if (this.app.getEnvironment() !== 'web' || this.app.getMode() === 'warmup') return
    this.app.starting(() => this.#openQueue())
  }

  async #openQueue(): Promise<void> {
    const { jobQueue } = await import('#support/queue/queue')
    const { default: JobSupervisor } = await import('#operations/job_supervisor')
    const supervisor = new JobSupervisor(await jobQueue(), env.get('RUN_JOBS', true))
    this.app.terminating(() => supervisor.stop())
    await supervisor.start()
  }
}
