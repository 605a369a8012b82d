import { DateTime } from 'luxon'
import type PublicResults from '#queries/public_results'
import type { Standing } from '#queries/public_results'

/** More colours than this cannot be told apart, so the rest are drawn together. */
const NAMED = 5
const MOST_DAYS = 62

export type DailyChart = {
  /** The leaders, in the order of each day's `votes`. One more figure follows for the others. */
  named: Standing[]
  hasOthers: boolean
  days: { day: DateTime; votes: number[]; total: number }[]
  /** A round number at or above the busiest day. */
  ceiling: number
}

/** Votes per day for those still standing whose totals are shown, up to today. Null when there is nothing to show. */
export async function dailyChart(results: PublicResults): Promise<DailyChart | null> {
  const { period, asOf } = results
  const ranked = results.ranked.filter(({ votes }) => votes !== null)
  const series = new Map(ranked.map(({ candidate }, at) => [candidate.id, Math.min(at, NAMED)]))
  const byDay = Map.groupBy(await results.votesByDay(), ({ day }) => day)
  if (byDay.size === 0) return null

  const named = ranked.slice(0, NAMED)
  const hasOthers = ranked.length > NAMED
  const days = daysUpTo(DateTime.min(asOf, period.endsAt), period.startsAt).map((day) => {
    const votes = Array<number>(named.length + Number(hasOthers)).fill(0)
    for (const total of byDay.get(day.toISODate()!) ?? []) {
      const at = series.get(total.candidateId)
      if (at !== undefined) votes[at] += total.votes
    }
    return { day, votes, total: votes.reduce((sum, each) => sum + each, 0) }
  })

  return { named, hasOthers, days, ceiling: roundUp(Math.max(...days.map(({ total }) => total))) }
}

function daysUpTo(end: DateTime, start: DateTime): DateTime[] {
  const last = end.startOf('day')
  const length = Math.min(MOST_DAYS, Math.round(last.diff(start.startOf('day'), 'days').days) + 1)
  return Array.from({ length }, (_, at) => last.minus({ days: length - 1 - at }))
}

/** To an even number of its leading digit's units, so that the line halfway up is round too. */
function roundUp(most: number): number {
  const step = 2 * 10 ** Math.max(0, String(most).length - 2) * (most >= 100 ? 5 : 1)
  return Math.max(step, Math.ceil(most / step) * step)
}
