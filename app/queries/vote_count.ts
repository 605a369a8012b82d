import db from '@adonisjs/lucid/services/db'
import type Entrants from '#queries/entrants'
import type { EntryTotals } from '#queries/ranking'
import { Ladder } from '#support/ranks'

export type Counts = Pick<EntryTotals, 'free' | 'paid' | 'voided'>

type Row = { horizon: string; tallies: [id: number, free: number, paid: number, voided: number][] }

const NO_VOTES: Counts = { free: 0, paid: 0, voided: 0 }

/** Whatever an earlier count could not see was written by a transaction no older than its horizon. */
const WRITTEN_SINCE = `and candidate_id = any(array(
  select candidate_id from entry_tallies
  where period_id = :period and age(xmin) <= age(:horizon ::xid)
))`

/** The true totals of a period's entrants at one moment. The public gets them through `PublicResults`. */
export default class VoteCount {
  #ladders = new Map<number | undefined, Ladder>()

  /** Given an earlier count, it reads only the totals that have changed since. */
  static async of(entrants: Entrants, earlier?: VoteCount): Promise<VoteCount> {
    const takenAt = Date.now()
    const { rows } = await db.rawQuery<{ rows: Row[] }>(
      `select pg_snapshot_xmin(pg_current_snapshot())::xid::text as horizon,
         coalesce(json_agg(tally), '[]') as tallies
       from (
         select array[candidate_id, sum(free), sum(paid), sum(voided)] as tally from entry_tallies
         where period_id = :period ${earlier ? WRITTEN_SINCE : ''} group by candidate_id
       ) tallies`,
      { period: entrants.period.id, horizon: earlier?.horizon ?? '' }
    )

    const counts = earlier?.counts.slice() ?? entrants.facts.map(() => NO_VOTES)
    for (const [candidateId, free, paid, voided] of rows[0].tallies) {
      const place = entrants.placeOf(candidateId)
      if (place !== undefined) counts[place] = { free, paid, voided }
    }
    return new VoteCount(entrants, counts, takenAt, rows[0].horizon)
  }

  private constructor(
    private entrants: Entrants,
    /** In the order of the entrants. */
    readonly counts: Counts[],
    /** In epoch milliseconds, just before it was read. */
    readonly takenAt: number,
    private horizon: string
  ) {}

  /** What ranks her: the certified total where there is one. */
  votesAt(place: number): number {
    const { free, paid } = this.counts[place]
    return this.entrants.facts[place].certifiedVotes ?? free + paid
  }

  /** The totals of those still standing, in one division or in all. */
  ladder(division?: number): Ladder {
    if (!this.#ladders.has(division)) {
      const totals: number[] = []
      this.entrants.facts.forEach(({ isWithdrawn, divisionId }, place) => {
        if (!isWithdrawn && (!division || divisionId === division)) totals.push(this.votesAt(place))
      })
      this.#ladders.set(division, new Ladder(totals))
    }
    return this.#ladders.get(division)!
  }
}
