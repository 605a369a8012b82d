import cluster, { type Worker } from 'node:cluster'
import { TIME_LIMIT_MS } from '../shutdown.js'
import type { Readiness } from './worker.js'

export type Settings = Record<string, string | undefined>

// Workers accept from the one socket themselves. A connection that the primary handed over would be
// lost with a worker that died, and would wait for one that is busy.
cluster.schedulingPolicy = cluster.SCHED_NONE

/** One worker, as the primary sees it. It runs the launcher anew, with the primary's Node flags. */
export class WorkerProcess {
  /** Gives nothing if it ends before it serves. */
  readonly ready: Promise<Readiness | undefined>
  /** Gives its exit code, or the signal that ended it. */
  readonly ended: Promise<number | string>
  /** What it wrote to stderr before it served. */
  complaint = ''
  #worker: Worker
  #isReady = false
  #isStopping = false

  /** One that `isQuiet` only keeps its complaint, and does not print it. */
  constructor(settings: Settings, { isQuiet = false } = {}) {
    cluster.setupPrimary({ stdio: ['ignore', 'inherit', 'pipe', 'ipc'] })
    // `fork` adds the primary's own settings, which may have left `.env` since.
    const unset = Object.fromEntries(Object.keys(process.env).map((name) => [name, undefined]))
    this.#worker = cluster.fork({ ...unset, ...settings })
    this.#worker.on('error', (error) => (this.complaint += `${error.message}\n`))

    this.#worker.process.stderr?.setEncoding('utf8').on('data', (text: string) => {
      if (!this.#isReady) this.complaint += text
      if (this.#isReady || !isQuiet) process.stderr.write(text)
    })
    this.ended = new Promise((resolve) => {
      this.#worker.process.once('close', (code, signal) => resolve(signal ?? code!))
    })
    this.ready = new Promise((resolve) => {
      this.ended.then(() => resolve(undefined))
      this.#worker.on('message', (message: Partial<Readiness>) => {
        // The framework sends a message of its own.
        if (!message.migrations) return
        this.#isReady = true
        resolve(message as Readiness)
      })
    })
  }

  get pid(): number | undefined {
    return this.#worker.process.pid
  }

  /** Whether it ended well. One that is too stuck to keep its own time limit is killed. */
  async stop(): Promise<boolean> {
    if (!this.#isStopping) {
      this.#isStopping = true
      this.#worker.process.kill('SIGTERM')
      setTimeout(() => this.#worker.process.kill('SIGKILL'), TIME_LIMIT_MS + 2000).unref()
    }
    return (await this.ended) === 0 || !this.#isReady
  }
}
