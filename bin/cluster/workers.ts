import { hostname } from 'node:os'
import { WorkerProcess, type Settings } from './worker_process.js'

/** The pause before another try doubles up to this. A worker that has served as long was sound. */
const LONGEST_PAUSE_MS = 16_000

/**
 * Keeps WEB_CONCURRENCY workers serving. They are started one at a time, so that there is never more
 * than one too many, which is what `pool_size.ts` leaves connections for.
 */
export class Workers {
  #running = new Set<WorkerProcess>()
  #serving = new Set<WorkerProcess>()
  /** The last that a worker started with. A crash must not bring in a half-edited `.env`. */
  #settings: Settings
  #migrations = 0
  #turn: Promise<unknown> = Promise.resolve()
  #retry?: NodeJS.Timeout
  #pauseMs = 0
  #lastComplaint?: string
  #isReloadWaiting = false
  #isStopping = false

  constructor(private readSettings: () => Settings) {
    this.#settings = readSettings()
  }

  /** False if the first cannot start, which has then said why. */
  async start(): Promise<boolean> {
    const first = this.#fork({ ...this.#settings, TIARA_WORKER: 'first' })
    this.#turn = this.#admit(first)
    if (!(await this.#turn)) return this.#isStopping
    this.#inTurn(() => this.#fillUp())
    return true
  }

  reload(): void {
    if (this.#isReloadWaiting) return
    this.#isReloadWaiting = true
    this.#inTurn(async () => {
      this.#isReloadWaiting = false
      const problem = await this.#replaceAll().catch((error: Error) => error.message)
      if (this.#isStopping) return
      if (problem) log('error', `The reload was given up, and the old workers stay: ${problem}`)
      else log('info', 'Reloaded')
      await this.#fillUp()
    })
  }

  /** Whether all ended well. */
  async stop(): Promise<boolean> {
    this.#isStopping = true
    const endings = await this.#retire([...this.#running])
    return endings.every(Boolean)
  }

  async #replaceAll(): Promise<string | void> {
    const settings = this.readSettings()
    const wanted = countIn(settings)
    const old = [...this.#serving]

    for (let fresh = 1; fresh <= wanted && !this.#isStopping; fresh++) {
      if (!(await this.#admit(this.#fork(settings)))) return 'a new worker did not start.'
      this.#settings = settings
      await this.#retire(old.splice(Math.min(old.length - 1, wanted - fresh)))
    }
  }

  async #fillUp(): Promise<void> {
    while (this.#serving.size < countIn(this.#settings) && !this.#isStopping) {
      const worker = this.#fork(this.#settings, { isQuiet: true })
      if (await this.#admit(worker)) continue

      const complaint = worker.complaint.trim() || `It ended with ${await worker.ended}.`
      if (complaint !== this.#lastComplaint && !this.#isStopping) {
        log('error', `A worker cannot start, and is tried again until it can. ${complaint}`)
      }
      this.#lastComplaint = complaint
      return this.#fillUpLater()
    }
  }

  #fillUpLater(): void {
    clearTimeout(this.#retry)
    this.#retry = setTimeout(() => this.#inTurn(() => this.#fillUp()), this.#pauseMs)
    this.#pauseMs = Math.min(this.#pauseMs * 2 || 1000, LONGEST_PAUSE_MS)
  }

  #fork(settings: Settings, options?: { isQuiet: boolean }): WorkerProcess {
    const worker = new WorkerProcess({ TIARA_WORKER: 'later', ...settings }, options)
    this.#running.add(worker)
    worker.ended.then(() => this.#running.delete(worker))
    return worker
  }

  /** Whether it came to serve. If so, it is replaced should it end unasked. */
  async #admit(worker: WorkerProcess): Promise<boolean> {
    const readiness = await worker.ready
    if (!readiness) return false

    // After a migration the others could only answer 503.
    const outdated = readiness.migrations === this.#migrations ? [] : [...this.#serving]
    const since = performance.now()
    this.#serving.add(worker)
    this.#migrations = readiness.migrations
    this.#lastComplaint = undefined
    worker.ended.then((ending) => {
      if (!this.#serving.delete(worker) || this.#isStopping) return
      log('error', `Worker ${worker.pid} ended with ${ending}, and is being replaced.`)
      if (performance.now() - since > LONGEST_PAUSE_MS) this.#pauseMs = 0
      this.#fillUpLater()
    })
    await this.#retire(outdated)
    return true
  }

  #retire(workers: WorkerProcess[]): Promise<boolean[]> {
    for (const worker of workers) this.#serving.delete(worker)
    return Promise.all(workers.map((worker) => worker.stop()))
  }

  #inTurn(work: () => Promise<void>): void {
    this.#turn = this.#turn.then(work)
  }
}

/** A worker refuses what is no count, and says so. */
function countIn({ WEB_CONCURRENCY }: Settings): number {
  return Math.max(Number(WEB_CONCURRENCY) || 1, 1)
}

/** In the form of the workers' lines. Their logger would load the app. */
function log(level: 'info' | 'error', msg: string): void {
  const origin = { pid: process.pid, hostname: hostname(), name: 'tiara' }
  console.log(JSON.stringify({ level, time: new Date(), ...origin, msg }))
}
