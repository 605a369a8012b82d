import type { DateTime } from 'luxon'
import NoActivePeriodException from '#exceptions/no_active_period_exception'
import NotFoundException from '#exceptions/not_found_exception'
import Candidate from '#models/candidate'
import Division from '#models/division'
import type Entry from '#models/entry'
import type User from '#models/user'
import VotingPeriod, { type Visibility } from '#models/voting_period'
import { mainPhotosOf, photosOf, type Photo } from '#queries/photos'
import Ranking, { type DayTotal, type EntryTotals } from '#queries/ranking'
import SupporterRanking, { SUPPORTERS_SHOWN, type Supporter } from '#queries/supporters'
import { cachedQuery } from '#support/cached_query'
import StatementBatcher from '#support/database/statement_batcher'
import { withRanks } from '#support/ranks'
import { now } from '#support/time/clock'

/** What the public may know of one entry. What is hidden is null. */
export type Standing = {
  entry: Entry
  candidate: Candidate
  division: Division | null
  rank: number | null
  divisionRank: number | null
  votes: number | null
  /** As they stand now, which after certification may differ from `votes`. */
  counts: Pick<EntryTotals, 'free' | 'paid' | 'voided'> | null
}

export type Supporters = { top: Supporter[]; own: Supporter | null }

/**
 * A period's results as the public may see them, at one moment. Every public total comes from here,
 * so this is the one place where hiding results applies. Many requests share one instance: read it,
 * never change it.
 */
export default class PublicResults {
  readonly asOf: DateTime = now()
  readonly visibility: Visibility
  /** Those still standing: by rank, and then in display order those whose rank is kept back. */
  readonly ranked: Standing[]
  /** Every entry, withdrawn ones too, in display order. */
  readonly all: Standing[]

  /** The results that most readers see: these, or those of which these are a recount. */
  readonly common: PublicResults

  #byCandidate: Map<number, Standing>
  #hasEarlierRounds = false
  #remembered = new Map<string, Promise<unknown>>()
  /** Voters who need a recount at the same moment share it. */
  #recounts = new StatementBatcher(async (askers: null[]) => {
    const recount = await PublicResults.#count(this.period, this.divisions, this)
    return askers.map(() => recount)
  })

  /** `after` (epoch ms) asks for totals read later than that, so a voter sees her own vote. */
  static async ofActivePeriod(after?: number): Promise<PublicResults | null> {
    const results = await cachedQuery('results:active', () => this.#load({ isActive: true }))
    return results && results.#countedAfter(after)
  }

  static async ofActivePeriodOrFail(after?: number): Promise<PublicResults> {
    const results = await this.ofActivePeriod(after)
    if (!results) throw new NoActivePeriodException()
    return results
  }

  static async ofPeriodOrFail(id: number, after?: number): Promise<PublicResults> {
    const active = await this.ofActivePeriod()
    const results =
      active?.period.id === id
        ? active
        : await cachedQuery(`results:${id}`, () => this.#load({ id }))
    if (!results) throw new NotFoundException()
    return results.#countedAfter(after)
  }

  static async #load(where: { id: number } | { isActive: true }): Promise<PublicResults | null> {
    const period = await VotingPeriod.query()
      .where(where)
      .whereNotNull('activatedAt')
      .preload('entries')
      .preload('deadlineChanges', (changes) => changes.orderBy('id'))
      .first()
    if (!period) return null
    await relateEntries(period)
    const earlier = await VotingPeriod.everActive()
      .where('startsAt', '<', period.startsAt.toJSDate())
      .first()
    const hasDivisions = period.entries.some(({ divisionId }) => divisionId)
    const divisions = hasDivisions ? await Division.of(period.id) : []
    const inUse = divisions.filter(({ id }) => period.entries.some((it) => it.divisionId === id))
    const results = await this.#count(period, inUse)
    results.#hasEarlierRounds = Boolean(earlier)
    return results
  }

  static async #count(
    period: VotingPeriod,
    divisions: Division[],
    common?: PublicResults
  ): Promise<PublicResults> {
    const countedAt = Date.now()
    const totals = await new Ranking(period.id).totals()
    return new PublicResults(period, divisions, totals, countedAt, common)
  }

  private constructor(
    readonly period: VotingPeriod,
    /** Those that have a member, in the organiser's order. */
    readonly divisions: Division[],
    totals: EntryTotals[],
    private countedAt: number,
    common?: PublicResults
  ) {
    this.common = common ?? this
    this.visibility = period.visibility
    const entries = new Map(period.entries.map((entry) => [entry.candidateId, entry]))
    const known = totals.filter(({ candidateId }) => entries.has(candidateId))
    const ranking = withRanks(known.filter(({ isWithdrawn }) => !isWithdrawn))
    const ranks = new Map(ranking.map(({ candidateId, rank }) => [candidateId, rank]))
    const divisionRanks = new Map(
      divisions
        .flatMap(({ id }) => withRanks(ranking.filter(({ divisionId }) => divisionId === id)))
        .map(({ candidateId, rank }) => [candidateId, rank])
    )

    this.all = known.map(({ candidateId, divisionId, votes, free, paid, voided }) => {
      const entry = entries.get(candidateId)!
      const isShown = (ranks.get(candidateId) ?? Infinity) <= (this.placesShown ?? Infinity)
      const [hasRank, hasVotes] = [isShown && this.showsRanks, isShown && this.showsVotes]
      return {
        entry,
        candidate: entry.candidate,
        division: divisions.find(({ id }) => id === divisionId) ?? null,
        rank: hasRank ? (ranks.get(candidateId) ?? null) : null,
        divisionRank: hasRank ? (divisionRanks.get(candidateId) ?? null) : null,
        votes: hasVotes ? votes : null,
        counts: hasVotes ? { free, paid, voided } : null,
      }
    })
    this.#byCandidate = new Map(known.map(({ candidateId }, at) => [candidateId, this.all[at]]))
    this.ranked = this.all
      .filter(({ candidate }) => ranks.has(candidate.id))
      .sort((a, b) => (a.rank ?? known.length + 1) - (b.rank ?? known.length + 1))
  }

  get hasEarlierRounds(): boolean {
    return this.common.#hasEarlierRounds
  }

  get showsVotes(): boolean {
    return this.visibility === 'full'
  }

  get showsRanks(): boolean {
    return this.visibility !== 'hidden'
  }

  /** Null for all. Anyone below these places has neither a rank nor votes, even if `showsVotes`. */
  get placesShown(): number | null {
    return this.period.fanPlacesShown ?? null
  }

  /** Those still standing, in display order. Where it rotates, another leads every minute. */
  get listed(): Standing[] {
    const standing = this.all.filter(({ entry }) => !entry.isWithdrawn)
    if (!this.period.rotatesOrder) return standing
    const first = Math.floor(this.asOf.toSeconds() / 60) % standing.length
    return [...standing.slice(first), ...standing.slice(0, first)]
  }

  /** As before the first vote, when a rank would say nothing. */
  get isAllTied(): boolean {
    return this.ranked.every(({ rank, votes }) => rank === 1 && !votes)
  }

  /** Up to three for a podium. A tie that does not fit on it is left off whole. */
  get leaders(): Standing[] {
    if (!this.showsRanks || this.isAllTied) return []
    return this.ranked
      .slice(0, 3)
      .filter(({ rank, votes }) => rank && votes !== 0 && rank !== this.ranked[3]?.rank)
  }

  find(candidateId: number): Standing | undefined {
    return this.#byCandidate.get(candidateId)
  }

  showsVotesOf(candidateId: number): boolean {
    return Boolean(this.find(candidateId)?.counts)
  }

  /** How far she is behind the next rank up or, in first place, ahead of the next one down. */
  gapOf({ rank, votes }: Standing): { to: number; votes: number; isLead: boolean } | null {
    if (rank === null || votes === null) return null
    const other =
      this.ranked.findLast((it) => it.rank && it.rank < rank) ??
      this.ranked.find((it) => it.rank! > rank)
    if (!other) return null
    return { to: other.rank!, votes: Math.abs(other.votes! - votes), isLead: other.rank! > rank }
  }

  /** Her leading supporters, and the reader's own place if she is one of them at all. */
  async supportersOf(candidateId: number, reader?: User): Promise<Supporters> {
    if (!this.showsVotesOf(candidateId)) return { top: [], own: null }
    const ranking = new SupporterRanking(this.period.id, candidateId)
    // A vote of her own does not change how many have given more than she now has.
    const levels = () => this.common.remember(`levels:${candidateId}`, () => ranking.levels())
    const own = reader ? await ranking.placeOf(reader, levels) : null
    // Nothing of hers can have changed a list that she is not on.
    const source = own && own.rank <= SUPPORTERS_SHOWN ? this : this.common
    const top = await source.remember(`supporters:${candidateId}`, () => ranking.top())
    return { top, own }
  }

  /** The whole of her supporter ranking, unless her total is hidden. */
  supporterRankingOf(candidateId: number): SupporterRanking | null {
    return this.showsVotesOf(candidateId) ? new SupporterRanking(this.period.id, candidateId) : null
  }

  photosOf(candidateId: number): Promise<Photo[]> {
    return this.common.remember(`photos:${candidateId}`, async () => {
      const photos = await photosOf([candidateId])
      return photos.get(candidateId) ?? []
    })
  }

  /** The main photo of each candidate, by her id. */
  mainPhotos(): Promise<Map<number, Photo>> {
    return this.common.remember('main photos', () => mainPhotosOf([...this.#byCandidate.keys()]))
  }

  async votesByDay(): Promise<DayTotal[]> {
    if (!this.showsVotes) return []
    return this.remember('days', async () => {
      const days = await new Ranking(this.period.id).votesByDay()
      return days.filter(({ candidateId }) => this.showsVotesOf(candidateId))
    })
  }

  /** Works something out once for all the requests that share these results. */
  remember<T>(key: string, compute: () => Promise<T>): Promise<T> {
    if (!this.#remembered.has(key)) this.#remembered.set(key, compute())
    return this.#remembered.get(key) as Promise<T>
  }

  /** Counts again for those who need it, and leaves other readers what is already rendered. */
  #countedAfter(after = 0): PublicResults | Promise<PublicResults> {
    return this.countedAt > after ? this : this.#recounts.add(null)
  }
}

/** Lucid's `preload` searches all the candidates for each entry, which takes seconds for thousands. */
async function relateEntries(period: VotingPeriod): Promise<void> {
  const ids = period.entries.map(({ candidateId }) => candidateId)
  const candidates = await Candidate.query().whereRaw('id = any(?)', [ids])
  const byId = new Map(candidates.map((candidate) => [candidate.id, candidate]))
  for (const entry of period.entries) {
    entry.$setRelated('period', period)
    entry.$setRelated('candidate', byId.get(entry.candidateId) ?? null)
  }
}
