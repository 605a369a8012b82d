import logger from '@adonisjs/core/services/logger'
import HinderedException from '#exceptions/hindered_exception'
import readiness from '#operations/readiness'
import type { Queue } from '#support/queue/queue'

/** An `open` queue takes new jobs, for other servers to run. */
type Duty = 'working' | 'open' | 'closed'

/** Keeps the queue at work while the server has no hindrance, and leaves its jobs to others while it has. */
export default class JobSupervisor {
  #duty?: Duty
  #turn: Promise<void> = Promise.resolve()

  constructor(
    private queue: Queue,
    private runsJobs: boolean
  ) {}

  async start(): Promise<void> {
    await this.#adjust()
    readiness.on('checked', this.#follow)
  }

  async stop(): Promise<void> {
    readiness.off('checked', this.#follow)
    await this.#turn
    await this.queue.close()
  }

  #follow = (): void => {
    this.#turn = this.#turn
      .then(() => this.#adjust())
      .catch((error) => logger.error({ err: error }, 'The job queue failed'))
  }

  async #adjust(): Promise<void> {
    const duty = this.#dutyNow()
    if (duty === this.#duty) return

    this.#duty = undefined
    await this.queue.close()
    if (duty === 'working') await this.queue.work(requireNoHindrance)
    if (duty === 'open') await this.queue.open()
    this.#duty = duty
  }

  #dutyNow(): Duty {
    const { hindrance } = readiness
    if (hindrance) return hindrance.remains.writes ? 'open' : 'closed'
    return this.runsJobs ? 'working' : 'open'
  }
}

/** The clock may have jumped since the last check. */
async function requireNoHindrance(): Promise<void> {
  const hindrance = await readiness.confirmedHindrance()
  if (hindrance) throw new HinderedException(hindrance)
}
