import type { DateTime } from 'luxon'
import db from '@adonisjs/lucid/services/db'
import { contestTimeZone } from '#config/app'
import { BriefCache } from '#app/caching/brief_cache'
import { now } from '#app/time/clock'
import NoActivePeriodException from '#exceptions/no_active_period_exception'
import NotFoundException from '#exceptions/not_found_exception'
import type Candidate from '#models/candidate'
import type Entry from '#models/entry'
import { withRanks } from '#models/ranks'
import VotingPeriod, { type Visibility } from '#models/voting_period'
import Ranking, { type EntryTotals } from '#queries/ranking'

/** What the public may know of one entry. What is hidden is null. */
export type Standing = {
  entry: Entry
  candidate: Candidate
  rank: number | null
  votes: number | null
  /** As they stand now, which after certification may differ from `votes`. */
  counts: Pick<EntryTotals, 'free' | 'paid' | 'voided'> | null
}

export type Supporter = { nickname: string | null; votes: number; rank: number }

export type DayTotal = { day: string; candidateId: number; votes: number }

const SUPPORTERS_SHOWN = 10

const cache = new BriefCache<PublicResults | null>({ max: 50 })

/**
 * A period's results as the public may see them, at one moment. Every public total comes from here,
 * so this is the one place where hiding results applies. Many requests share one instance: read it,
 * never change it.
 */
export default class PublicResults {
  readonly asOf: DateTime = now()
  readonly visibility: Visibility
  /** Those still standing: by rank, or in display order while ranks are hidden. */
  readonly ranked: Standing[]
  /** Every entry, withdrawn ones too, in display order. */
  readonly all: Standing[]

  #remembered = new Map<string, Promise<unknown>>()

  /** `after` (epoch ms) asks for results read later than that, so a voter sees her own vote. */
  static ofActivePeriod(after?: number): Promise<PublicResults | null> {
    return cache.get('active', () => this.#load({ isActive: true }), after)
  }

  static async ofActivePeriodOrFail(after?: number): Promise<PublicResults> {
    const results = await this.ofActivePeriod(after)
    if (!results) throw new NoActivePeriodException()
    return results
  }

  static async ofPeriodOrFail(id: number, after?: number): Promise<PublicResults> {
    const results = await cache.get(`${id}`, () => this.#load({ id }), after)
    if (!results) throw new NotFoundException()
    return results
  }

  static async #load(where: { id: number } | { isActive: true }): Promise<PublicResults | null> {
    const period = await VotingPeriod.query()
      .where(where)
      .whereNotNull('activatedAt')
      .preload('entries', (entries) => entries.preload('candidate'))
      .preload('deadlineChanges', (changes) => changes.orderBy('id'))
      .first()
    return period && new PublicResults(period, await new Ranking(period.id).totals())
  }

  private constructor(
    readonly period: VotingPeriod,
    totals: EntryTotals[]
  ) {
    this.visibility = period.visibility
    const entries = new Map(period.entries.map((entry) => [entry.candidateId, entry]))
    const known = totals.filter(({ candidateId }) => entries.has(candidateId))
    const ranking = withRanks(known.filter(({ isWithdrawn }) => !isWithdrawn))
    const ranks = new Map(ranking.map(({ candidateId, rank }) => [candidateId, rank]))

    this.all = known.map(({ candidateId, votes, free, paid, voided }) => {
      const entry = entries.get(candidateId)!
      entry.$setRelated('period', period)
      return {
        entry,
        candidate: entry.candidate,
        rank: this.showsRanks ? (ranks.get(candidateId) ?? null) : null,
        votes: this.showsVotes ? votes : null,
        counts: this.showsVotes ? { free, paid, voided } : null,
      }
    })
    this.ranked = this.all
      .filter(({ candidate }) => ranks.has(candidate.id))
      .sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0))
  }

  get showsVotes(): boolean {
    return this.visibility === 'full'
  }

  get showsRanks(): boolean {
    return this.visibility !== 'hidden'
  }

  /** Those still standing, in display order. Where it rotates, another leads every minute. */
  get listed(): Standing[] {
    const standing = this.all.filter(({ entry }) => !entry.isWithdrawn)
    if (!this.period.rotatesOrder) return standing
    const first = Math.floor(this.asOf.toSeconds() / 60) % standing.length
    return [...standing.slice(first), ...standing.slice(0, first)]
  }

  /** As before the first vote, when a podium or a medal would single someone out for nothing. */
  get isAllTied(): boolean {
    return this.ranked.every(({ rank, votes }) => rank === 1 && !votes)
  }

  /** Up to three for a podium. A tie that does not fit on it is left off whole. */
  get leaders(): Standing[] {
    if (!this.showsRanks || this.isAllTied) return []
    return this.ranked
      .slice(0, 3)
      .filter(({ rank, votes }) => votes !== 0 && rank !== this.ranked[3]?.rank)
  }

  find(candidateId: number): Standing | undefined {
    return this.all.find(({ candidate }) => candidate.id === candidateId)
  }

  /** How far she is behind the next rank up or, in first place, ahead of the next one down. */
  gapOf({ rank, votes }: Standing): { to: number; votes: number; isLead: boolean } | null {
    if (rank === null || votes === null) return null
    const other =
      this.ranked.findLast((it) => it.rank! < rank) ?? this.ranked.find((it) => it.rank! > rank)
    if (!other) return null
    return { to: other.rank!, votes: Math.abs(other.votes! - votes), isLead: other.rank! > rank }
  }

  /** Her top supporters, known by their public nicknames alone. */
  async supportersOf(candidateId: number): Promise<Supporter[]> {
    if (!this.showsVotes) return []
    return this.remember(`supporters:${candidateId}`, async () => {
      const { rows } = await db.rawQuery(
        `select case when banned_at is null then nickname end as nickname, votes
         from (
           select user_id, votes from supporter_tallies
           where period_id = ? and candidate_id = ? and votes > 0
           order by votes desc, user_id limit ?
         ) top join users on users.id = user_id
         order by votes desc, user_id`,
        [this.period.id, candidateId, SUPPORTERS_SHOWN]
      )
      return withRanks<Omit<Supporter, 'rank'>>(rows)
    })
  }

  /** What one voter has given her, and the place among her supporters that this earns. */
  async supportOf(
    voterId: number,
    candidateId: number
  ): Promise<Omit<Supporter, 'nickname'> | null> {
    if (!this.showsVotes) return null
    const { rows } = await db.rawQuery(
      'select votes from supporter_tallies where user_id = ? and period_id = ? and candidate_id = ?',
      [voterId, this.period.id, candidateId]
    )
    const votes: number | undefined = rows[0]?.votes
    return votes ? { votes, rank: await this.#supporterRank(candidateId, votes) } : null
  }

  #supporterRank(candidateId: number, votes: number): Promise<number> {
    return this.remember(`place:${candidateId}:${votes}`, async () => {
      const { rows } = await db.rawQuery(
        `select count(*) + 1 as rank from supporter_tallies
         where period_id = ? and candidate_id = ? and votes > ?`,
        [this.period.id, candidateId, votes]
      )
      return rows[0].rank
    })
  }

  async votesByDay(): Promise<DayTotal[]> {
    if (!this.showsVotes) return []
    return this.remember('days', async () => {
      const { rows } = await db.rawQuery(
        `select (hour at time zone ?)::date as day, candidate_id as "candidateId",
           sum(votes)::bigint as votes
         from (
           select hour, candidate_id, sum(free + paid) as votes from hourly_tallies
           where period_id = ? group by 1, 2
         ) hours group by 1, 2 order by 1, 2`,
        [contestTimeZone, this.period.id]
      )
      return rows
    })
  }

  /** Works something out once for all the requests that share these results. */
  remember<T>(key: string, compute: () => Promise<T>): Promise<T> {
    if (!this.#remembered.has(key)) this.#remembered.set(key, compute())
    return this.#remembered.get(key) as Promise<T>
  }
}
