import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { withBuildLock, ROOT, runStep } from './steps.ts'

type Locked = { version: string; optional?: boolean }

export async function installMissingPackages(): Promise<void> {
  if (isInstalled()) return
  await withBuildLock(() => {
    if (isInstalled()) return
    // Not `npm ci`, which would empty node_modules under a running server.
    runStep('Installing packages', 'npm', [
      ...['install', '--no-save', '--include=dev', '--ignore-scripts', '--prefer-offline'],
      ...['--no-audit', '--no-fund', '--loglevel=error', '--json=false'],
      ...['--global=false', '--dry-run=false'],
    ])
  })
}

function isInstalled(): boolean {
  // npm writes this file last, so an interrupted install has none.
  if (!existsSync(join(ROOT, 'node_modules/.package-lock.json'))) return false

  const locked: Record<string, Locked> = readJson(join(ROOT, 'package-lock.json')).packages
  return Object.entries(locked).every(([folder, { version, optional }]) => {
    const manifest = join(ROOT, folder, 'package.json')
    return existsSync(manifest) ? readJson(manifest).version === version : optional
  })
}

function readJson(path: string): any {
  return JSON.parse(readFileSync(path, 'utf8'))
}
