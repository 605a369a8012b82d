import { percentile, type Outcome } from './drivers/exchange.js'
import { MEGABYTES, type Row, type Target } from './rows.js'

/** One turn of one row. CPU time is in microseconds per request. */
export type Sample = Outcome & {
  /** The share of the CPU that a virtual machine's host kept from it. */
  stolen: number
  megabytes?: number
  appCpu?: number
  databaseCpu?: number
}

type Verdict = 'aim' | 'must' | 'missed'

type Ratio = Target & { value: number; verdict?: Verdict }

export type Result = Omit<Sample, 'count' | 'seconds'> & {
  name: string
  rate: number
  memoryVerdict?: Verdict
  ratios: Ratio[]
}

const FIGURES = {
  'rate': (own: Sample, other: Sample) => rateOf(own) / rateOf(other),
  'p50': (own: Sample, other: Sample) => own.p50 / other.p50,
  'p99': (own: Sample, other: Sample) => own.p99 / other.p99,
  'p99/p50': (own: Sample) => own.p99 / own.p50,
  'memory': (own: Sample, other: Sample) => own.megabytes! / other.megabytes!,
}

export function rateOf({ count, errors, seconds }: Outcome): number {
  return (count - errors) / seconds
}

/** Medians over the rounds, with each ratio taken within its round. Errors add up; memory is the most. */
export function resultOf(row: Row, samples: Map<string, Sample[]>): Result {
  const { name, targets = [], megabytes: marks = MEGABYTES } = row
  const own = samples.get(name)!
  const median = (figure: (sample: Sample, round: number) => number | undefined) =>
    percentile(own.map(figure) as number[], 0.5)
  const megabytes = own[0].megabytes && Math.max(...own.map((it) => it.megabytes!))

  return {
    name,
    rate: median(rateOf),
    p50: median((it) => it.p50),
    p99: median((it) => it.p99),
    errors: own.reduce((sum, { errors }) => sum + errors, 0),
    stolen: median((it) => it.stolen),
    megabytes,
    memoryVerdict: megabytes ? verdictOn(marks, (mark) => megabytes <= mark) : undefined,
    appCpu: median((it) => it.appCpu),
    databaseCpu: median((it) => it.databaseCpu),
    ratios: targets
      .filter(({ of }) => samples.has(of))
      .map((target) => {
        const value = median((it, round) =>
          FIGURES[target.figure](it, samples.get(target.of)![round])
        )
        const meets = (mark: number) => (target.figure === 'rate' ? value >= mark : value <= mark)
        return { ...target, value, verdict: verdictOn(target, meets) }
      }),
  }
}

export function tableOf(results: Result[]): string {
  const heads = [
    'Row',
    'Per second',
    'p50 ms',
    'p99 ms',
    'Errors',
    'Peak MB',
    'CPU µs, app + database',
    'Ratio',
  ]
  const lines = results.map((it) => [
    it.name,
    ...[it.rate, it.p50, it.p99, it.errors].map(rounded),
    rounded(it.megabytes) + (it.memoryVerdict === 'missed' ? ' MISSED' : ''),
    it.databaseCpu === undefined ? '' : `${rounded(it.appCpu ?? 0)} + ${rounded(it.databaseCpu)}`,
    it.ratios.map(describe).join('; '),
  ])
  const widths = heads.map((head, at) => Math.max(head.length, ...lines.map((it) => it[at].length)))
  return [heads, widths.map((width) => '-'.repeat(width)), ...lines]
    .map((cells) => `| ${cells.map((cell, at) => cell.padEnd(widths[at])).join(' | ')} |`)
    .join('\n')
}

export function rounded(value: number | undefined): string {
  return value?.toLocaleString('en', { maximumSignificantDigits: 3 }) ?? ''
}

function verdictOn(
  { must, aim }: Pick<Target, 'must' | 'aim'>,
  meets: (mark: number) => boolean
): Verdict | undefined {
  if (must === undefined) return undefined
  if (!meets(must)) return 'missed'
  return meets(aim!) ? 'aim' : 'must'
}

function describe({ figure, of, value, must, aim, verdict }: Ratio): string {
  const what = {
    'rate': of,
    'p50': `the time of ${of}`,
    'p99': `the p99 of ${of}`,
    'p99/p50': 'its p50 at p99',
    'memory': `the memory of ${of}`,
  }[figure]
  const notes = { aim: `aim ${aim} met`, must: `must ${must} met`, missed: `must ${must} MISSED` }
  return `${rounded(value)} × ${what}${verdict ? ` (${notes[verdict]})` : ''}`
}
