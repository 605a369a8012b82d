// Holds the installation in the given folder to package-lock.json: the tested versions, and no others.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

/** Peers that Tiara never loads: extensions of PGlite, and what compiles the source. */
const UNUSED_PEERS = /^@electric-sql\/pglite-|^@adonisjs\/assembler$/

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'))

const { packages } = readJson(join(import.meta.dirname, '../package-lock.json'))
const tested = new Set(
  Object.entries(packages)
    .filter(([, { dev, devOptional }]) => !dev && !devOptional)
    .map(
      ([folder, { name, version }]) => `${name ?? folder.split('node_modules/').at(-1)}@${version}`
    )
)

function installedIn(folder) {
  if (!existsSync(folder)) return []
  return readdirSync(folder).flatMap((name) => {
    const path = join(folder, name)
    if (name.startsWith('@')) return installedIn(path)
    if (name.startsWith('.')) return []
    return [readJson(join(path, 'package.json')), ...installedIn(join(path, 'node_modules'))]
  })
}

const installed = installedIn(join(process.argv[2], 'node_modules'))
const names = new Set(installed.map(({ name }) => name))
const problems = installed.flatMap(({ name, version, ...manifest }) => {
  // A bundle leaves out peers, unless they are dependencies too.
  const peers = Object.keys(manifest.peerDependencies ?? {}).filter(
    (it) => !manifest.peerDependenciesMeta?.[it]?.optional && !UNUSED_PEERS.test(it)
  )
  const missing = [...Object.keys(manifest.dependencies ?? {}), ...peers].filter(
    (it) => !names.has(it)
  )
  const isTested = tested.has(`${name}@${version}`)
  return [
    ...(isTested ? [] : [`${name}@${version} is not among the tested production packages.`]),
    ...missing.map((it) => `${name} needs ${it}, which is not installed.`),
  ]
})
if (!names.has('sharp')) problems.push('Nothing is installed there.')

console.log(problems.join('\n') || `All ${installed.length} packages are at their tested versions.`)
process.exitCode = problems.length ? 1 : 0
