import Refusal from '#exceptions/refusal'
import { ResultHiddenException } from '#exceptions/voting'
import { previewOf, type Preview } from '#models/confirmation'
import Entry, { type Place } from '#models/entry'
import { hiddenFieldsBefore, type HiddenField } from '#models/hidden_fields'
import VotingPeriod from '#models/voting_period'
import type { Transaction } from '#support/database/transaction'
import { namesOf } from '#support/language/locale'
import { withRanks } from '#support/ranks'

/** Everyone still standing, no one, or the certified top N. */
export type Rule = 'all' | 'none' | number

/** Who goes on into the next period: by a rule, or by name, as entry numbers by candidate id. */
export type Carry = Rule | Record<number, number>

/** One who may go on, with her certified result if there is one. */
type Contender = Place & { isInActive: boolean; votes?: number; rank?: number }

/** Who would stand in a period if it became the active one at this moment. */
export default class LineUp {
  static async of(next: VotingPeriod, trx?: Transaction): Promise<LineUp> {
    const active = await VotingPeriod.active(trx)
    // It is not the active one if that has yet to open, as when staff put a wrong switch right.
    const [last] = await VotingPeriod.thatRan(trx)
    const periodIds = [next.id, active?.id, last?.id].filter((id) => id !== undefined)
    const entries = await Entry.query({ client: trx })
      .whereIn('periodId', periodIds)
      .preload('candidate')
      .orderBy('number')
    return new LineUp(next, active, last, entries, await hiddenFieldsBefore(next, trx))
  }

  /** Those who stand in it already. */
  readonly entered: Place[]
  /** The best first, and else by number. */
  readonly contenders: Contender[]

  #ownEntries: Entry[]
  #highestNumber: number

  private constructor(
    private next: VotingPeriod,
    readonly active: VotingPeriod | null,
    readonly last: VotingPeriod | undefined,
    entries: Entry[],
    private hiddenFields: HiddenField[]
  ) {
    const entriesIn = (period?: VotingPeriod | null) =>
      entries.filter(({ periodId }) => periodId === period?.id)
    this.#ownEntries = entriesIn(next)
    this.#highestNumber = entries.at(-1)?.number ?? 0
    this.entered = this.#ownEntries.filter((it) => !it.isWithdrawn).map(({ place }) => place)

    const result = withRanks(
      entriesIn(last?.isCertified ? last : null)
        .filter((it) => !it.isWithdrawn)
        .map(({ candidateId, certifiedVotes }) => ({ candidateId, votes: certifiedVotes ?? 0 }))
    )
    const results = new Map(result.map((row) => [row.candidateId, row]))
    const latest = new Map(
      [...entriesIn(last), ...entriesIn(active)].map((entry) => [entry.candidateId, entry])
    )
    for (const { candidateId } of this.#ownEntries) latest.delete(candidateId)
    this.contenders = [...latest.values()]
      .filter((entry) => !entry.isWithdrawn && !entry.candidate.isTakenDown)
      .map((entry) => ({
        ...entry.place,
        ...results.get(entry.candidateId),
        isInActive: entry.periodId === active?.id,
      }))
      .sort((a, b) => (b.votes ?? -1) - (a.votes ?? -1))
  }

  get preview(): Preview {
    const { entered, contenders, next } = this
    const dates = [next.startsAt, next.endsAt]
    return previewOf({ replacing: this.active?.id, dates, entered, contenders })
  }

  /** The top N have no names until there is a certified result. */
  isKnown(carry: Carry): boolean {
    return typeof carry !== 'number' || !this.last || this.last.isCertified
  }

  carriedBy(carry: Carry): Contender[] {
    return this.contenders.flatMap((her) => {
      if (typeof carry === 'object') {
        return her.candidateId in carry ? { ...her, number: carry[her.candidateId] } : []
      }
      const goesOn =
        typeof carry === 'number' ? her.rank! <= carry : carry === 'all' && her.isInActive
      return goesOn ? her : []
    })
  }

  /** How many a top N would take although they have no votes, where that makes more than N. */
  tiedAtZero(carry: Carry): number {
    const carried = this.carriedBy(carry)
    const isOverfull = typeof carry === 'number' && carried.length > carry
    return isOverfull ? carried.filter(({ votes }) => votes === 0).length : 0
  }

  /** For each contender whose number another has: that other, and a number that is free. */
  get clashes(): Map<number, { holder: Place; free: number }> {
    const holders = new Map(this.#ownEntries.map((entry) => [entry.number, entry.place]))
    let free = this.#highestNumber
    const clashes: LineUp['clashes'] = new Map()
    for (const her of this.contenders) {
      const holder = holders.get(her.number)
      if (holder) clashes.set(her.candidateId, { holder, free: ++free })
      else holders.set(her.number, her)
    }
    return clashes
  }

  /**
   * What staff mean by their ticks, which began as `rule` had them. Untouched, "everyone" and
   * "no one" stay rules, so that a scheduled switch follows later entries.
   */
  carryFor(rule: Rule, ticked: Set<number>, numbers: Map<number, number>): Carry {
    if (!this.isKnown(rule)) return rule
    const chosen = this.contenders.filter(({ candidateId }) => ticked.has(candidateId))
    const byRule = this.carriedBy(rule)
    const isUntouched =
      chosen.length === byRule.length &&
      byRule.every(({ candidateId }) => ticked.has(candidateId) && !numbers.has(candidateId))
    if (isUntouched && typeof rule === 'string') return rule
    if (chosen.length + this.entered.length === 0 && byRule.length > 0) {
      throw new Refusal('periods_admin.line_up.none_ticked')
    }
    return Object.fromEntries(
      chosen.map(({ candidateId, number }) => [candidateId, numbers.get(candidateId) ?? number])
    )
  }

  /** Throws what stands in the way of switching at this moment, entry numbers aside. */
  requireReady(carry: Carry): void {
    const { active, last } = this
    if (this.next.isPublic) throw new Refusal('refusals.past_period_fixed')
    if (active?.isOpen) throw new Refusal('refusals.rotate_while_open', { name: namesOf(active) })
    if (!this.isKnown(carry)) {
      throw new Refusal('refusals.top_needs_certified', { name: namesOf(last!) }).at('carry')
    }
    const told = this.hiddenResultToldBy(carry)
    if (told) throw new ResultHiddenException(told)
  }

  /** All of a field may go on, or none of it. Any other line-up says who did well. */
  hiddenResultToldBy(carry: Carry): VotingPeriod | undefined {
    if (typeof carry === 'number' && this.last?.hidesRanks) return this.last
    const standing = [...this.#ownEntries, ...this.carriedBy(carry)]
    const ids = new Set(standing.map(({ candidateId }) => candidateId))
    return this.hiddenFields.find(
      ({ candidateIds }) => !candidateIds.isSubsetOf(ids) && !candidateIds.isDisjointFrom(ids)
    )?.period
  }

  requireDistinctNumbers(carry: Carry): void {
    const holders = new Map(
      this.#ownEntries.map((entry) => [entry.number, namesOf(entry.candidate)])
    )
    for (const her of this.carriedBy(carry)) {
      const [{ number }, name] = [her, namesOf(her)]
      const holder = holders.get(number)
      if (holder) throw new Refusal('refusals.number_clash', { number, name, holder })
      holders.set(number, name)
    }
  }
}
