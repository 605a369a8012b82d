import { spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { openSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'

export type Settings = Record<string, string>

export const ROOT = join(import.meta.dirname, '../..')

const TICKS_PER_SECOND = 100

const endings: (() => unknown)[] = []

export function whenDone(end: () => unknown): void {
  endings.push(end)
}

/** Ends everything that was started, last first. */
export async function endAll(): Promise<void> {
  while (endings.length > 0) await endings.pop()!()
}

/** Node's arguments for running a file of this folder. */
export function fromSource(file: string): string[] {
  return ['--import', import.meta.resolve('@poppinss/ts-exec'), join(ROOT, 'bench', file)]
}

/** Another program than Node, and whom it runs as. */
type Launch = { executable?: string; uid?: number; gid?: number }

/** A process that sees only the settings it is given, and writes its output to `log`. */
export class Program {
  #child: ChildProcess
  #exit: Promise<unknown>

  constructor(
    args: string[],
    settings: Settings,
    private log: string,
    { executable = process.execPath, ...user }: Launch = {}
  ) {
    const output = openSync(log, 'w')
    const env = { PATH: process.env.PATH, TS_EXEC_PWD: ROOT, ...settings }
    this.#child = spawn(executable, args, {
      ...user,
      cwd: user.uid ? '/' : ROOT,
      env,
      stdio: ['ignore', output, output],
    })
    this.#exit = once(this.#child, 'exit')
    whenDone(() => this.stop())
  }

  get pid(): number {
    return this.#child.pid!
  }

  get isRunning(): boolean {
    return this.#child.exitCode === null && !this.#child.signalCode
  }

  get output(): string {
    return readFileSync(this.log, 'utf8')
  }

  /** Gives its exit code, which is null if the signal ended it. */
  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    this.#child.kill(signal)
    await this.#exit
    return this.#child.exitCode
  }

  async finished(): Promise<void> {
    await this.#exit
    if (this.#child.exitCode !== 0) throw this.#failure()
  }

  async listeningAt(url: string): Promise<this> {
    while (!(await fetch(url).catch(() => null))) {
      if (!this.isRunning) throw this.#failure()
      await setTimeout(200)
    }
    return this
  }

  get cpuSeconds(): number {
    return cpuSecondsOf(this.#child.pid!)
  }

  /** The kernel's record of its largest resident set since `forgetPeakMemory`. */
  get peakMegabytes(): number {
    const status = readFileSync(`/proc/${this.#child.pid}/status`, 'utf8')
    return Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? 0) / 1024
  }

  forgetPeakMemory(): void {
    writeFileSync(`/proc/${this.#child.pid}/clear_refs`, '5')
  }

  #failure(): Error {
    return new Error(`${this.#child.spawnargs.join(' ')} failed:\n${this.output.slice(-3000)}`)
  }
}

export function childrenOf(pid: number): number[] {
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8')
  return children.match(/\d+/g)?.map(Number) ?? []
}

/** User and system time, with that of the children it has waited for. Zero once it has gone. */
export function cpuSecondsOf(pid: number): number {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ')
    return fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks), 0) / TICKS_PER_SECOND
  } catch {
    return 0
  }
}

/** How long this machine's cores have waited for its host, if it is a virtual one. */
export function stolenSeconds(): number {
  return Number(readFileSync('/proc/stat', 'utf8').split(/\s+/)[8]) / TICKS_PER_SECOND
}
