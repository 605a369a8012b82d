// Node runs this folder as it is, before anything is installed, so it imports by path.
import { spawnSync } from 'node:child_process'
import { cpSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { currentBuild } from './build.ts'
import { installMissingPackages } from './packages.ts'
import { testInShards } from './shards.ts'
import { ROOT } from './steps.ts'

const WRITES_SOURCE = /^(make:|schema:|codegen$)/

const TASKS: Record<string, (args: string[]) => Promise<void>> = {
  start: () => runBuilt('bin/server.js'),

  dev: () => {
    process.env.NODE_ENV = 'development'
    return runSource('bin/console.ts', ['serve', '--watch', '--no-clear'])
  },

  test: (args) => {
    process.chdir(ROOT)
    return args.length > 0 ? runSource('bin/test.ts', args) : testInShards()
  },

  bench: (args) => runSource('bench/run.ts', args),

  faults: (args) => runSource('tests/faults/run.ts', args),

  live: (args) => runSource('tests/live/run.ts', args),

  simulate: (args) => runSource('tests/simulation/run.ts', args),

  mutate: (args) => runSource('tests/simulation/mutations.ts', args),

  sandbox: (args) => runSource('sandbox/main.ts', args),

  screenshots: (args) => {
    process.chdir(ROOT)
    return runSource('tests/screenshots/run.ts', args)
  },

  /** A development tool from node_modules, which may need Node 24 too. */
  tool: async ([name, ...args]) => {
    const tool = join(ROOT, 'node_modules/.bin', name)
    process.exitCode = spawnSync(tool, args, { cwd: ROOT, stdio: 'inherit' }).status ?? 1
  },

  /** Rewrites .adonisjs/ and database/schema.ts, the latter from a database made for the purpose. */
  generate: async () => {
    const folder = mkdtempSync(join(tmpdir(), 'tiara-schema-'))
    const env = { ...process.env, NODE_ENV: 'development', DATA_DIR: folder, DATABASE_URL: '' }
    const succeeds = (command: string) =>
      spawnSync(process.execPath, ['ace.js', command], { cwd: ROOT, env, stdio: 'inherit' })
        .status === 0
    // Every other command loads the routes, which cannot name a controller until it is indexed.
    process.exitCode = ['codegen', 'migration:run'].every(succeeds) ? 0 : 1
    rmSync(folder, { recursive: true })
  },

  /** Puts the build where `npm pack` and an install from git pick it up. */
  package: async () => {
    const target = join(ROOT, 'build/package')
    const build = await currentBuild()
    rmSync(target, { recursive: true, force: true })
    cpSync(build, target, { recursive: true, filter: (path) => !path.endsWith('.lock') })
  },
}

export async function runTask(
  name: string | undefined,
  rest: string[],
  { fromSource }: { fromSource: boolean }
): Promise<void> {
  await installMissingPackages()
  if (name && Object.hasOwn(TASKS, name)) return TASKS[name](rest)
  if (!fromSource && !WRITES_SOURCE.test(name ?? '')) return runBuilt('bin/console.js')

  process.env.NODE_ENV ||= 'development'
  return runSource('bin/console.ts', process.argv.slice(2))
}

export async function runBuilt(entry: string): Promise<any> {
  return import(pathToFileURL(join(await currentBuild(), entry)).href)
}

async function runSource(entry: string, args: string[]): Promise<void> {
  process.argv.splice(2, Infinity, ...args)
  process.env.TS_EXEC_PWD = ROOT
  await import(import.meta.resolve('@poppinss/ts-exec'))
  await import(pathToFileURL(join(ROOT, entry)).href)
}
