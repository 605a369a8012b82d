import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { childrenOf, Program, ROOT, type Settings } from '#bench/stage/processes'
import Server from './server.js'
import { until } from './waiting.js'

/** A server started as an operator does: by the launcher, from a package, in a folder with `.env`. */
export default class InstalledServer extends Server {
  readonly home: string
  #compileCache: string

  constructor(place: { build: string; folder: string }, settings: Settings) {
    super('workers', place, settings)
    this.home = join(place.folder, 'installed')
    this.#compileCache = join(place.folder, 'compile_cache')
    mkdirSync(this.home)
    cpSync(place.build, this.file(''), { recursive: true })
    for (const it of ['bin', 'package.json']) {
      cpSync(join(ROOT, it), join(this.home, it), { recursive: true })
    }
    symlinkSync(join(ROOT, 'node_modules'), join(this.home, 'node_modules'))
    this.saveSettings()
  }

  get workers(): number[] {
    return childrenOf(this.program.pid)
  }

  /** A file of the compiled app. */
  file(path: string): string {
    return join(this.home, 'build/package', path)
  }

  saveSettings(changes: Settings = {}): void {
    const lines = Object.entries({ ...this.settings, ...changes }).map((pair) => pair.join('='))
    writeFileSync(join(this.home, '.env'), lines.join('\n'))
  }

  async start(): Promise<void> {
    const args = ['--chdir', this.home, process.execPath, 'bin/tiara.js', 'start']
    const settings = { NODE_COMPILE_CACHE: this.#compileCache }
    this.program = new Program(args, settings, `${this.home}.log`, { executable: 'env' })
    await this.program.listeningAt(`${this.url}/healthz`)
  }

  async reload(): Promise<void> {
    const before = this.timesSaid('Reloaded')
    process.kill(this.program.pid, 'SIGHUP')
    await until('a reload', () => this.timesSaid('Reloaded') > before)
  }

  timesSaid(text: string): number {
    return this.program.output.split(text).length - 1
  }
}

/** What the kernel knows of a process, such as its `cmdline`. Empty once it has ended. */
export function procFile(pid: number, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'utf8')
  } catch {
    return ''
  }
}
