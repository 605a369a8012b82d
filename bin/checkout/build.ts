import { createHash } from 'node:crypto'
import fs from 'node:fs'
import { join, relative } from 'node:path'
import { FileLock } from '../../sandbox/file_lock.ts'
import { withBuildLock, BUILDS, ROOT, runStep } from './steps.ts'

const SOURCES = [
  '{app,bin,config,database,resources,sandbox,start}/**',
  '.adonisjs/server/*.ts',
  '{adonisrc.ts,package.json,package-lock.json,tsconfig*.json}',
]
const COPIED_AS_THEY_ARE = /^(app|database|resources|sandbox)\/.*(?<!\.ts)$/

/**
 * The folder of the compiled app, made if the source has changed. Each version of the source has a
 * folder of its own, which stays for as long as a process runs from it.
 */
export function currentBuild(): Promise<string> {
  return withBuildLock(() => {
    const files = sourceFiles()
    const build = join(BUILDS, fingerprintOf(files))
    if (!fs.existsSync(build)) {
      removeUnusedBuilds()
      compile(files, build)
    }
    FileLock.share(inUse(build))
    return build
  })
}

function sourceFiles(): string[] {
  return fs
    .globSync(SOURCES, { cwd: ROOT, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(ROOT, join(entry.parentPath, entry.name)))
    .sort()
}

function fingerprintOf(files: string[]): string {
  const hash = createHash('sha256')
  for (const file of files) hash.update(`\0${file}\0`).update(fs.readFileSync(join(ROOT, file)))
  return hash.digest('hex').slice(0, 12)
}

function removeUnusedBuilds(): void {
  for (const name of fs.readdirSync(BUILDS).filter((it) => /^[\da-f]{12}$/.test(it))) {
    using unused = FileLock.take(inUse(join(BUILDS, name)))
    if (unused) fs.rmSync(join(BUILDS, name), { recursive: true })
  }
}

function compile(files: string[], build: string): void {
  const draft = join(BUILDS, 'draft')
  fs.rmSync(draft, { recursive: true, force: true })
  const compiler = join(ROOT, 'node_modules/typescript/bin/tsc')
  runStep('Building', process.execPath, [compiler, '-p', 'tsconfig.build.json', '--outDir', draft])

  for (const file of files.filter((it) => COPIED_AS_THEY_ARE.test(it))) {
    fs.cpSync(join(ROOT, file), join(draft, file))
  }
  const { version, type, imports } = JSON.parse(fs.readFileSync(join(ROOT, 'package.json'), 'utf8'))
  fs.writeFileSync(join(draft, 'package.json'), JSON.stringify({ version, type, imports }, null, 2))
  fs.renameSync(draft, build)
}

function inUse(build: string): string {
  return join(build, 'in_use.lock')
}
