import db from '@adonisjs/lucid/services/db'
import VotingPeriod, { type Phase } from '#models/voting_period'
import { isoTime } from '#support/time/clock'

export type PeriodSummary = {
  id: number
  name: string
  startsAt: string
  endsAt: string
  isActive: boolean
  isCertified: boolean
  phase: Phase
  candidates: number
  votes: number
}

/** Every period with its true number of votes, newest first. Not for the public. */
export async function periodSummaries(): Promise<PeriodSummary[]> {
  const periods = await VotingPeriod.query()
    .select(
      '*',
      db.raw(`(select coalesce(sum(free + paid), 0) from entry_tallies
               where period_id = voting_periods.id) as votes`)
    )
    .withCount('entries')
    .orderBy('id', 'desc')

  return periods.map((period) => ({
    id: period.id,
    name: period.name,
    startsAt: isoTime(period.startsAt),
    endsAt: isoTime(period.endsAt),
    isActive: period.isActive,
    isCertified: period.isCertified,
    phase: period.phase,
    candidates: period.$extras.entries_count,
    votes: period.$extras.votes,
  }))
}
