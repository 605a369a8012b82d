import { join } from 'node:path'
import { Program, type Settings } from '#bench/stage/processes'
import { HEAP_FLAGS } from '../../bin/heap_flags.js'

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

  #launch(entry: string, args: string[]): Program {
    const { build, folder } = this.place
    const log = join(folder, `${++started}_${this.name}_${entry}.log`)
    const settings = { NODE_COMPILE_CACHE: join(folder, 'compile_cache'), ...this.settings }
    const flags = entry === 'server' ? HEAP_FLAGS : []
    return new Program([...flags, join(build, `bin/${entry}.js`), ...args], settings, log)
  }
}
