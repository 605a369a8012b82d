import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { Readable } from 'node:stream'
import { ROOT } from './steps.ts'

/** Each takes about a gigabyte, with its database and its browser. */
const MOST_SHARDS = 4

/** Runs the whole suite, a share on each core. Their reports are printed one after another. */
export async function testInShards(): Promise<void> {
  const total = Math.min(availableParallelism(), MOST_SHARDS)
  const shards = Array.from({ length: total }, (_, at) => startShard(`${at + 1}/${total}`))

  const failed = []
  for (const { name, report, ending } of shards) {
    console.log(`\nShard ${name}`)
    for await (const chunk of report) process.stdout.write(chunk)
    const [status] = await ending
    if (status !== 0) failed.push(name)
  }
  console.log(failed.length ? `Failed: shard ${failed.join(', ')}.` : 'Every shard passed.')
  process.exitCode = failed.length ? 1 : 0
}

function startShard(name: string): { name: string; report: Readable; ending: Promise<unknown[]> } {
  const args = [join(ROOT, 'bin/tiara.js'), 'test', `--shard=${name}`]
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'pipe'] })
  process.once('SIGTERM', () => child.kill())

  // It holds all that a shard says until its turn, since a full pipe would stop the shard.
  const report = new Readable({ read() {} })
  for (const output of [child.stdout, child.stderr]) output.on('data', (it) => report.push(it))
  const ending = once(child, 'close').finally(() => report.push(null))
  return { name, report, ending }
}
