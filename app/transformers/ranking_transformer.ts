import type { Visibility } from '#models/voting_period'
import type PublicResults from '#queries/public_results'
import { isoTime } from '#support/time/clock'

export type RankingPayload = {
  data: {
    rank: number | null
    votes: number | null
    candidate: { id: number; number: number; name: string }
  }[]
  meta: {
    period: { id: number; name: string; startsAt: string; endsAt: string }
    visibility: Visibility
    provisional: boolean
    asOf: string
  }
}

export function rankingPayload({
  ranked,
  period,
  visibility,
  asOf,
}: PublicResults): RankingPayload {
  return {
    data: ranked.map(({ rank, votes, candidate, entry }) => ({
      rank,
      votes,
      candidate: { id: candidate.id, number: entry.number, name: candidate.name },
    })),
    meta: {
      period: {
        id: period.id,
        name: period.name,
        startsAt: isoTime(period.startsAt),
        endsAt: isoTime(period.endsAt),
      },
      visibility,
      provisional: !period.isCertified,
      asOf: isoTime(asOf),
    },
  }
}
