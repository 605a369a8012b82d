import { join } from 'node:path'
import { Program, type Settings } from '#bench/stage/processes'
import { freePort } from '#tests/support/ports'
import { HEAP_FLAGS } from '../../bin/heap_flags.js'
import { until } from './waiting.js'

export const STACK_TRACE = /\bat .*\.js:\d+/

let started = 0

/** One process of the compiled app, which can be ended and started again on the same port. */
export default class Server {
  declare program: Program

  constructor(
    readonly name: string,
    private place: { build: string; folder: string },
    public settings: Settings
  ) {}

  get url(): string {
    return `http://127.0.0.1:${this.settings.PORT}`
  }

  async start(): Promise<void> {
    this.program = this.#launch('server', [])
    await this.program.listeningAt(`${this.url}/healthz`)
  }

  /** Runs a command with this server's settings, and gives what it prints. Throws if it fails. */
  async command(...args: string[]): Promise<string> {
    const program = this.#launch('console', args)
    await program.finished()
    return program.output
  }

  /** Like it, but for a port of its own and these settings. Behind no proxy, so no fan comes to it. */
  async twin(name: string, changes: Settings = {}): Promise<Server> {
    const PORT = String(await freePort())
    return new Server(name, this.place, { ...this.settings, PORT, ...changes })
  }

  /** What it prints as it refuses to start or to run a command, or else what it did instead. */
  async refusal(...args: string[]): Promise<string> {
    const program = this.#launch(args.length ? 'console' : 'server', args)
    const isServing = () => fetch(`${this.url}/healthz`).catch(() => false)
    await until('a refusal', async () => !program.isRunning || (!args.length && isServing()))
    const exitCode = await program.stop()
    if (STACK_TRACE.test(program.output)) return 'A stack trace'
    return exitCode === 1 ? program.output : 'No refusal'
  }

  async readiness(): Promise<string> {
    const response = await fetch(`${this.url}/readyz`)
    return `${response.status} ${((await response.json()) as { status: string }).status}`
  }

  #launch(entry: string, args: string[]): Program {
    const { build, folder } = this.place
    const log = join(folder, `${++started}_${this.name}_${entry}.log`)
    const settings = { NODE_COMPILE_CACHE: join(folder, 'compile_cache'), ...this.settings }
    const flags = entry === 'server' ? HEAP_FLAGS : []
    return new Program([...flags, join(build, `bin/${entry}.js`), ...args], settings, log)
  }
}
