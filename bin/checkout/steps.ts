import { spawnSync } from 'node:child_process'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { FileLock } from '../../sandbox/file_lock.ts'

export const ROOT = join(import.meta.dirname, '../..')
export const BUILDS = join(ROOT, 'build')

/** Installing and building take turns, however many launchers start at once. */
export async function withBuildLock<T>(work: () => T): Promise<T> {
  mkdirSync(BUILDS, { recursive: true })
  using _turn = await FileLock.waitFor(join(BUILDS, 'build.lock'))
  return work()
}

/** What a step prints goes to stderr, since stdout belongs to the command that follows. */
export function runStep(title: string, program: string, args: string[]): void {
  console.error(`${title}…`)
  if (spawnSync(program, args, { cwd: ROOT, stdio: ['ignore', 2, 2] }).status === 0) return
  console.error(`${title} failed.`)
  process.exit(1)
}
