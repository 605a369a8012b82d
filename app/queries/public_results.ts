import type { DateTime } from 'luxon'
import NoActivePeriodException from '#exceptions/no_active_period_exception'
import NotFoundException from '#exceptions/not_found_exception'
import type Candidate from '#models/candidate'
import type Division from '#models/division'
import type Entry from '#models/entry'
import type User from '#models/user'
import type { default as VotingPeriod, Visibility } from '#models/voting_period'
import Entrants, { type WhichPeriod } from '#queries/entrants'
import { mainPhotosOf, photosOf, type Photo } from '#queries/photos'
import Ranking, { type DayTotal } from '#queries/ranking'
import SupporterRanking, { SUPPORTERS_SHOWN, type Supporter } from '#queries/supporters'
import VoteCount, { type Counts } from '#queries/vote_count'
import { cachedQuery } from '#support/cached_query'
import StatementBatcher from '#support/database/statement_batcher'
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
  counts: Counts | null
}

export type Supporters = { top: Supporter[]; own: Supporter | null }

/**
 * A period's results as the public may see them, at one moment. Every public total comes from here,
 * so this is the one place where hiding results applies. Many requests share one instance: read it,
 * never change it.
 */
export default class PublicResults {
  readonly asOf: DateTime = now()
  readonly period: VotingPeriod
  readonly visibility: Visibility
  /** Null for all. Anyone below these places has neither a rank nor votes, even if `showsVotes`. */
  readonly placesShown: number | null

  /** The results that most readers see: these, or those of which these are a recount. */
  readonly common: PublicResults

  /** Worked out when asked for, since a candidate's page needs only her own. */
  #standings = new Map<number, Standing>()
  #all?: Standing[]
  #ranked?: Standing[]
  #remembered = new Map<string, Promise<unknown>>()
  #latest: PublicResults = this
  /** Voters who need a recount at the same moment share it. */
  #recounts = new StatementBatcher(async (askers: null[]) => {
    const count = await VoteCount.of(this.entrants, this.#latest.count)
    const recount = (this.#latest = new PublicResults(this.entrants, this.photoStamp, count, this))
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

  static async #load(which: WhichPeriod): Promise<PublicResults | null> {
    const found = await Entrants.of(which)
    return (
      found &&
      new PublicResults(found.entrants, found.photoStamp, await VoteCount.of(found.entrants))
    )
  }

  private constructor(
    private entrants: Entrants,
    private photoStamp: string,
    private count: VoteCount,
    common?: PublicResults
  ) {
    this.common = common ?? this
    this.period = entrants.period
    this.visibility = this.period.visibility
    this.placesShown = this.period.fanPlacesShown ?? null
  }

  /** Every entry, withdrawn ones too, in display order. */
  get all(): Standing[] {
    return (this.#all ??= this.entrants.facts.map((_, place) => this.#standingAt(place)))
  }

  /** Those still standing: by rank, and then in display order those whose rank is kept back. */
  get ranked(): Standing[] {
    const last = this.standingCount + 1
    return (this.#ranked ??= this.#stillStanding.sort(
      (a, b) => (a.rank ?? last) - (b.rank ?? last)
    ))
  }

  get standingCount(): number {
    return this.count.ladder().size
  }

  /** Those that have a member, in the organiser's order. */
  get divisions(): Division[] {
    return this.entrants.divisions
  }

  get hasEarlierRounds(): boolean {
    return this.entrants.hasEarlierRounds
  }

  get showsVotes(): boolean {
    return this.visibility === 'full'
  }

  get showsRanks(): boolean {
    return this.visibility !== 'hidden'
  }

  /** Those still standing, in display order. Where it rotates, another leads every minute. */
  get listed(): Standing[] {
    const standing = this.#stillStanding
    if (!this.period.rotatesOrder) return standing
    const first = Math.floor(this.asOf.toSeconds() / 60) % standing.length
    return [...standing.slice(first), ...standing.slice(0, first)]
  }

  /** As before the first vote, when a rank would say nothing. */
  get isAllTied(): boolean {
    const ladder = this.count.ladder()
    const { highest } = ladder
    if (highest === undefined) return true
    return this.showsRanks && ladder.below(highest) === undefined && !(this.showsVotes && highest)
  }

  /** Up to three for a podium. A tie that does not fit on it is left off whole. */
  get leaders(): Standing[] {
    if (!this.showsRanks || this.isAllTied) return []
    return this.ranked
      .slice(0, 3)
      .filter(({ rank, votes }) => rank && votes !== 0 && rank !== this.ranked[3]?.rank)
  }

  find(candidateId: number): Standing | undefined {
    const place = this.entrants.placeOf(candidateId)
    return place === undefined ? undefined : this.#standingAt(place)
  }

  showsVotesOf(candidateId: number): boolean {
    return Boolean(this.find(candidateId)?.counts)
  }

  /** How far she is behind the next rank up or, in first place, ahead of the next one down. */
  gapOf({ rank, votes }: Standing): { to: number; votes: number; isLead: boolean } | null {
    if (rank === null || votes === null) return null
    const ladder = this.count.ladder()
    const other = ladder.above(votes) ?? ladder.below(votes)
    if (other === undefined || !this.#isShown(ladder.rankOf(other))) return null
    return { to: ladder.rankOf(other), votes: Math.abs(other - votes), isLead: other < votes }
  }

  /** Her leading supporters, and the reader's own place if she is one of them at all. */
  async supportersOf(candidateId: number, reader?: User): Promise<Supporters> {
    if (!this.showsVotesOf(candidateId)) return { top: [], own: null }
    const ranking = new SupporterRanking(this.period.id, candidateId)
    const summaryIn = (results: PublicResults) =>
      results.remember(`supporters:${candidateId}`, () => ranking.summary())
    // A vote of her own does not change how many have given more than she now has.
    const { levels } = await summaryIn(this.common)
    const own = reader ? await ranking.placeOf(reader, levels) : null
    // Nothing of hers can have changed a list that she is not on.
    const { top } = await summaryIn(own && own.rank <= SUPPORTERS_SHOWN ? this : this.common)
    return { top, own }
  }

  /** The whole of her supporter ranking, unless her total is hidden. */
  supporterRankingOf(candidateId: number): SupporterRanking | null {
    return this.showsVotesOf(candidateId) ? new SupporterRanking(this.period.id, candidateId) : null
  }

  photosOf(candidateId: number): Promise<Photo[]> {
    return this.keep(`photos:${candidateId}`, [], async () => {
      const photos = await photosOf([candidateId])
      return photos.get(candidateId) ?? []
    })
  }

  /** The main photo of each candidate, by her id. */
  mainPhotos(): Promise<Map<number, Photo>> {
    return this.keep('main photos', [], () =>
      mainPhotosOf(this.entrants.facts.map(({ candidateId }) => candidateId))
    )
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

  /** The same for what no vote changes, until the entrants, a photo or a value of `basis` does. */
  keep<T>(key: string, basis: unknown[], compute: () => Promise<T>): Promise<T> {
    return this.entrants.keep(key, [this.photoStamp, ...basis], compute)
  }

  /** Counts again for those who need it, and leaves other readers what is already rendered. */
  #countedAfter(after = 0): PublicResults | Promise<PublicResults> {
    if (this.count.takenAt > after) return this
    return this.#latest.count.takenAt > after ? this.#latest : this.#recounts.add(null)
  }

  get #stillStanding(): Standing[] {
    return this.all.filter((_, place) => !this.entrants.facts[place].isWithdrawn)
  }

  #isShown(rank: number | null): boolean {
    return (rank ?? Infinity) <= (this.placesShown ?? Infinity)
  }

  #standingAt(place: number): Standing {
    if (!this.#standings.has(place)) this.#standings.set(place, this.#workOut(place))
    return this.#standings.get(place)!
  }

  #workOut(place: number): Standing {
    const { count, entrants } = this
    const { isWithdrawn, divisionId } = entrants.facts[place]
    const votes = count.votesAt(place)
    const rank = isWithdrawn ? null : count.ladder().rankOf(votes)
    const isShown = this.#isShown(rank)
    const [hasRank, hasVotes] = [rank && isShown && this.showsRanks, isShown && this.showsVotes]
    return {
      entry: entrants.entries[place],
      candidate: entrants.entries[place].candidate,
      division: (divisionId && this.divisions.find(({ id }) => id === divisionId)) || null,
      rank: hasRank ? rank : null,
      divisionRank: hasRank && divisionId ? count.ladder(divisionId).rankOf(votes) : null,
      votes: hasVotes ? votes : null,
      counts: hasVotes ? count.counts[place] : null,
    }
  }
}
