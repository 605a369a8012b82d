import string from '@adonisjs/core/helpers/string'
import Refusal from '#exceptions/refusal'
import Score from '#models/scoring/score'
import { partsOf, scoringOf, type Part, type Scoring } from '#models/scoring/scoring'
import type VotingPeriod from '#models/voting_period'

/** A part as the organiser fills it in. `tie` is its turn in breaking ties, and a new one has no key. */
export type PartRow = Omit<Part, 'key'> & { key?: string; tie?: number }

export function rowsOf(period: VotingPeriod): PartRow[] {
  const tieBreak = scoringOf(period)?.tieBreak ?? []
  return partsOf(period).map((part) => ({
    ...part,
    tie: tieBreak.indexOf(part.key) + 1 || undefined,
  }))
}

/** A new part never gets the key of one that was removed, whose scores would count again. */
export async function scoringFrom(rows: PartRow[], period: VotingPeriod): Promise<Scoring> {
  const scored = await Score.query().where('periodId', period.id).distinct('part')
  const taken = new Set([...rows, ...partsOf(period)].map(({ key }) => key))
  for (const { part } of scored) taken.add(part)

  const newKey = ({ nameEn = '', kind }: PartRow): string => {
    const stem = /^[a-z][\w-]{0,30}/.exec(string.slug(nameEn, { lower: true }))?.[0] ?? kind
    let key = stem
    for (let count = 2; taken.has(key); count++) key = `${stem}-${count}`
    taken.add(key)
    return key
  }
  const parts = rows.map((row) => ({ ...row, key: row.key ?? newKey(row) }))

  const twin = rows.findIndex(({ tie }, at) => tie && rows.findIndex((it) => it.tie === tie) < at)
  if (twin >= 0) throw new Refusal('season.scoring.same_turn').at(`parts.${twin}.tie`)
  const deciders = parts.filter(({ tie }) => tie).sort((a, b) => a.tie! - b.tie!)
  return { parts, tieBreak: deciders.map(({ key }) => key) }
}
