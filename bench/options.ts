import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { planRows } from './rows.js'

export type Options = {
  rows?: string[]
  rounds: number
  seconds: number
  scale: number
  photos: number
  json: boolean
  keep?: string
  profile?: string
}

const NAMES = planRows().rows.map(({ name }) => name)

export const USAGE = `Usage: npm run bench -- [options]

  --rows A,B     only these rows and their baselines
  --rounds N     rounds to take the median of (3)
  --seconds N    length of a row's turn (3); the vote and the night take five times as long
  --scale N      millions of votes (1); above 1, pages and votes are measured at both sizes
  --photos N     photos in each of photo-import and photo-upload (50)
  --json         print the results as JSON
  --keep DIR     keep the loaded databases and the logs here, and use them again next time
  --profile DIR  write the app's CPU profile here

Rows: ${NAMES.join(', ')}`

/** Undefined when help was asked for. Throws what is wrong with the command line. */
export function readOptions(): Options | undefined {
  const { values } = parseArgs({
    options: {
      rows: { type: 'string' },
      rounds: { type: 'string', default: '3' },
      seconds: { type: 'string', default: '3' },
      scale: { type: 'string', default: '1' },
      photos: { type: 'string', default: '50' },
      json: { type: 'boolean', default: false },
      keep: { type: 'string' },
      profile: { type: 'string' },
      help: { type: 'boolean', short: 'h' },
    },
  })
  if (values.help) return undefined

  const number = (name: 'rounds' | 'seconds' | 'scale' | 'photos', least: number, most: number) => {
    const value = Number(values[name])
    if (value >= least && value <= most) return value
    throw new Error(`--${name} takes a number from ${least} to ${most}.`)
  }
  const rows = values.rows?.split(/[\s,]+/)
  const unknown = rows?.find((name) => !NAMES.includes(name))
  if (unknown !== undefined) throw new Error(`There is no row "${unknown}".`)

  return {
    rows,
    rounds: Math.round(number('rounds', 1, 99)),
    seconds: number('seconds', 0.5, 8),
    scale: number('scale', 0.05, 100),
    photos: Math.round(number('photos', 2, 400)),
    json: values.json,
    keep: values.keep && resolve(values.keep),
    profile: values.profile && resolve(values.profile),
  }
}
