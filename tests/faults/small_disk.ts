import { execFileSync } from 'node:child_process'
import { mkdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { unprivilegedUser } from '#bench/stage/postgres'
import { Program } from '#bench/stage/processes'
import { until } from './waiting.js'

const SPARE_MB = 16

/**
 * A tmpfs that can really be filled. It is mounted in the private namespaces of one idle process, and
 * reached through that process's root, so it needs no privilege and goes when the process does.
 */
export default class SmallDisk {
  /** With room for `contents`. Null where the kernel gives no namespaces, as in most containers. */
  static async mount(folder: string, contents: string): Promise<SmallDisk | null> {
    const point = join(folder, 'disk')
    mkdirSync(point)
    const size = Number.parseInt(String(execFileSync('du', ['-sm', contents]))) + SPARE_MB
    const script = `mount -t tmpfs -o size=${size}m tmpfs "$0" && echo mounted && exec sleep infinity`
    const holder = new Program(['-Urm', 'sh', '-c', script, point], {}, `${point}.log`, {
      executable: 'unshare',
      ...unprivilegedUser(),
    })
    await until('a small disk', () => !holder.isRunning || holder.output.includes('mounted'))
    return holder.isRunning ? new SmallDisk(holder, `/proc/${holder.pid}/root${point}`) : null
  }

  private constructor(
    private holder: Program,
    readonly path: string
  ) {}

  fill(): void {
    const ballast = `head -c ${10 * SPARE_MB}M /dev/zero > "$0" || true`
    execFileSync('sh', ['-c', ballast, this.#ballast], { ...unprivilegedUser(), stdio: 'ignore' })
  }

  makeRoom(): void {
    rmSync(this.#ballast)
  }

  async unmount(): Promise<void> {
    await this.holder.stop()
  }

  get #ballast(): string {
    return join(this.path, 'ballast')
  }
}
