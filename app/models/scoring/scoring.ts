import Refusal from '#exceptions/refusal'
import type VotingPeriod from '#models/voting_period'

export const PART_KINDS = ['judged', 'votes', 'points'] as const
export const MOST_PARTS = 20
export const HIGHEST_MAX = 1000

export type Part = {
  key: string
  name: string
  nameEn?: string
  kind: (typeof PART_KINDS)[number]
  weight: number
  /** These two belong to a judged part. */
  max?: number
  dropHighAndLow?: boolean
}

/** How a period's result is reached. `tieBreak` holds keys of parts. */
export type Scoring = { parts: Part[]; tieBreak: string[] }

export type ScoringDraft = { parts: Part[]; tieBreak?: string[] }

export function scoringOf({ scoring }: Pick<VotingPeriod, 'scoring'>): Scoring | null {
  return scoring ?? null
}

export function partsOf(period: Pick<VotingPeriod, 'scoring'>, kind?: Part['kind']): Part[] {
  return scoringOf(period)?.parts.filter((part) => !kind || part.kind === kind) ?? []
}

/** How much of the result the fan vote decides, out of 100. */
export function fanWeightOf(period: Pick<VotingPeriod, 'scoring'>): number {
  return period.scoring ? (partsOf(period, 'votes')[0]?.weight ?? 0) : 100
}

/** The scoring as it is stored. A refusal's field is as in `parts.0.max`. */
export function checkedScoring({ parts, tieBreak = [] }: ScoringDraft): Scoring {
  if (parts.length === 0 || parts.length > MOST_PARTS) {
    throw refusal('part_count', 'parts', { most: MOST_PARTS })
  }
  const checked = parts.map((part, index) => checkedPart(part, parts.slice(0, index)))

  const total = parts.reduce((sum, { weight }) => sum + weight, 0)
  if (total !== 100) throw refusal('weights', 'parts', { total })
  for (const [index, key] of tieBreak.entries()) {
    if (tieBreak.indexOf(key) < index || !parts.some((part) => part.key === key)) {
      throw refusal('tie_break', 'tieBreak', { key })
    }
  }
  return { parts: checked, tieBreak }
}

function checkedPart(part: Part, earlier: Part[]): Part {
  const { key, name, nameEn, kind, weight, max, dropHighAndLow } = part
  const wrong = (rule: string, field: string) =>
    refusal(rule, `parts.${earlier.length}.${field}`, { key, name, most: HIGHEST_MAX })

  if (!/^[a-z][\w-]{0,39}$/i.test(key)) throw wrong('key', 'key')
  if (earlier.some((it) => it.key === key)) throw wrong('key_taken', 'key')
  if (earlier.some((it) => it.name === name)) throw wrong('name_taken', 'name')
  if (!isWholeWithin(weight, 0, 100)) throw wrong('weight', 'weight')
  if (kind === 'votes' && earlier.some((it) => it.kind === kind)) throw wrong('one_vote', 'kind')

  const common = { key, name, ...(nameEn && { nameEn }), kind, weight }
  if (kind !== 'judged') return common
  if (!isWholeWithin(max, 1, HIGHEST_MAX)) throw wrong('max', 'max')
  return { ...common, max, dropHighAndLow: Boolean(dropHighAndLow) }
}

function isWholeWithin(value: number | undefined, least: number, most: number): boolean {
  return Number.isInteger(value) && value! >= least && value! <= most
}

function refusal(rule: string, field: string, details: Refusal['details']): Refusal {
  return new Refusal(`scoring_rules.${rule}`, details).at(field)
}
