import assert from 'node:assert/strict'
import { execFileSync, spawnSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { networkInterfaces } from 'node:os'
import { dirname, join } from 'node:path'
import { ROOT } from '#bench/stage/processes'
import { PATH } from '#tests/support/nginx'

/** In the new namespace the first process is the shell that started this one. */
export const isIsolated = process.env.TIARA_ISOLATED === 'true' && process.ppid === 1

/**
 * Runs a task of the launcher where there is no network but a loopback of its own, where mounts are
 * private, and where every process ends with it. Exits as that does.
 */
export function rerunInIsolation(...task: string[]): never {
  const [program, ...args] = [
    ...(process.getuid!() === 0 ? [] : ['sudo']),
    ...['unshare', '--net', '--mount', '--pid', '--mount-proc', '--fork', '--kill-child'],
    ...['env', '--ignore-environment', `PATH=${dirname(process.execPath)}:${PATH}`],
    ...['TIARA_ISOLATED=true', 'LANG=C.UTF-8'],
    // The shell stays, to reap what PostgreSQL and Chromium leave.
    ...['sh', '-c', 'ip link set lo up && "$@"; exit', 'sh'],
    ...[process.execPath, join(ROOT, 'bin/tiara.js'), ...task],
  ]
  const { status, error } = spawnSync(program, args, { stdio: 'inherit' })
  if (error) console.error(error.message)
  process.exit(status ?? 1)
}

/** The machine's own /etc/hosts is only covered, and only from these processes. */
export function resolveNames(folder: string, names: Record<string, string[]>): void {
  assert.deepEqual(Object.keys(networkInterfaces()), ['lo'], 'Something could leave this machine.')
  const hosts = join(folder, 'hosts')
  const lines = Object.entries(names).map(([address, all]) => `${address} ${all.join(' ')}\n`)
  writeFileSync(hosts, lines.join(''))
  execFileSync('mount', ['--no-mtab', '--bind', hosts, '/etc/hosts'])
}
