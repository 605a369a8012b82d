import { execFile } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { headersOf, methodOf, type Answer, type Ask, type Check, type Outcome } from './exchange.js'

export const CONNECTIONS = 32

const TIME_LIMIT_SECONDS = 60

type Load = {
  url: string
  asks: Ask[]
  check: Check
  seconds: number
  connections?: number
  /** Stops early rather than send any of `asks` twice. */
  once?: boolean
}

/** Sends `asks` in turn as fast as they are answered, and checks every answer afterwards. */
export async function wrk(folder: string, load: Load): Promise<Outcome> {
  const { url, asks, check, seconds, connections = CONNECTIONS, once } = load
  const [requests, answers] = [join(folder, 'requests'), join(folder, 'answers')]
  writeFileSync(requests, asks.map((ask) => onTheWire(url, ask)).join('\0'))

  const { stdout } = await promisify(execFile)('wrk', [
    ...['--threads=1', `--connections=${connections}`, `--timeout=${TIME_LIMIT_SECONDS}`],
    `--duration=${Math.ceil(seconds) + TIME_LIMIT_SECONDS}`,
    ...['--script', join(import.meta.dirname, 'replay.lua'), url],
    ...['--', requests, answers, String(seconds), once ? 'once' : 'again'],
  ])
  const { failed, ...times } = JSON.parse(stdout.slice(stdout.lastIndexOf('{')))

  const verdicts = [...verdictsOn(readFileSync(answers), check)]
  const errors = failed + verdicts.filter((isRight) => !isRight).length
  return { ...times, count: verdicts.length + failed, errors }
}

function onTheWire(url: string, ask: Ask): string {
  const headers = Object.entries({ host: new URL(url).host, ...headersOf(ask) })
  const lines = headers.map(([name, value]) => `${name}: ${value}\r\n`).join('')
  return `${methodOf(ask)} ${ask.path} HTTP/1.1\r\n${lines}\r\n${ask.body ?? ''}`
}

/** Reads what `replay.lua` wrote: an answer in full, or `=N` for one the same as the Nth. */
function* verdictsOn(record: Buffer, check: Check): Generator<boolean> {
  const distinct: boolean[] = []
  for (let at = 0; at < record.length;) {
    const end = record.indexOf('\n', at)
    const line = record.toString('latin1', at, end)
    at = end + 1
    if (line.startsWith('=')) {
      yield distinct[Number(line.slice(1))]
      continue
    }
    const [length, status, encoding, location] = line.split(' ')
    const bytes = record.subarray(at, (at += Number(length)))
    const answer: Answer = { status: Number(status), encoding, location, bytes }
    distinct.push(check(answer))
    yield distinct.at(-1)!
  }
}
