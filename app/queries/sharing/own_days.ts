import { DateTime } from 'luxon'
import type { Candidacy } from '#queries/candidacy'

const MOST_DAYS = 120

export type OwnDay = { day: DateTime; votes: number }

/** Her votes on each day of the period so far, the latest first. None while her total is hidden. */
export async function ownDaysOf({ results, standing }: Candidacy): Promise<OwnDay[]> {
  const { period, asOf } = results
  const { id } = standing.candidate
  if (!results.showsVotesOf(id) || asOf < period.startsAt) return []

  const totals = await results.votesByDay()
  const votesOn = new Map(
    totals.filter(({ candidateId }) => candidateId === id).map(({ day, votes }) => [day, votes])
  )
  const last = DateTime.min(asOf, period.closesAt.minus(1)).startOf('day')
  const length = Math.round(last.diff(period.startsAt.startOf('day'), 'days').days) + 1
  return Array.from({ length: Math.min(length, MOST_DAYS) }, (_, days) => {
    const day = last.minus({ days })
    return { day, votes: votesOn.get(day.toISODate()!) ?? 0 }
  })
}
