import Refusal from '#exceptions/refusal'
import { ResultHiddenException } from '#exceptions/voting'
import { previewOf, type Preview } from '#models/confirmation'
import Entry, { type Place } from '#models/entry'
import { hiddenFieldsBefore, type HiddenField } from '#models/hidden_fields'
import VotingPeriod from '#models/voting_period'
import type { Transaction } from '#support/database/transaction'
import { namesOf, type Names } from '#support/language/locale'

/** Everyone still standing, no one, the top N of the certified result, or that of each division. */
export type Rule = 'all' | 'none' | number | `division:${number}`

export type Cut = { of: 'top' | 'division'; count: number }

/** Who goes on into the next period: by a rule, or by name, as entry numbers by candidate id. */
export type Carry = Rule | Record<number, number>

/** One who may go on, with her certified result if there is one. */
type Contender = Place & {
  isInActive: boolean
  division: Names | null
  votes: number | null
  rank: number | null
  divisionRank: number | null
}

/** A rule from its own text. */
export function readRule(text: string): Rule {
  return /^\d+$/.test(text) ? Number(text) : (text as Rule)
}

/** Where a rule that goes by the result draws its line. */
export function cutOf(carry: Carry): Cut | undefined {
  if (typeof carry === 'number') return { of: 'top', count: carry }
  const count = typeof carry === 'string' && Number(carry.split(':')[1])
  return count ? { of: 'division', count } : undefined
}

/** Who would stand in a period if it became the active one at this moment. */
export default class LineUp {
  static async of(next: VotingPeriod, trx?: Transaction): Promise<LineUp> {
    const active = await VotingPeriod.active(trx)
    // It is not the active one if that has yet to open, as when staff put a wrong switch right.
    const [last] = await VotingPeriod.thatRan(trx)
    const periodIds = [next.id, active?.id, last?.id].filter((id) => id !== undefined)
    const entries = await Entry.withCandidates(
      Entry.query({ client: trx })
        .whereIn('periodId', periodIds)
        .preload('division')
        .orderBy('number')
    )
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

    const results = new Map(entriesIn(last).map((entry) => [entry.candidateId, entry]))
    const latest = new Map(
      [...entriesIn(last), ...entriesIn(active)].map((entry) => [entry.candidateId, entry])
    )
    for (const { candidateId } of this.#ownEntries) latest.delete(candidateId)
    this.contenders = [...latest.values()]
      .filter((entry) => !entry.isWithdrawn && !entry.candidate.isTakenDown)
      .map((entry) => {
        const result = results.get(entry.candidateId)
        const { division } = result ?? entry
        return {
          ...entry.place,
          isInActive: entry.periodId === active?.id,
          division: division ? namesOf(division) : null,
          votes: result?.certifiedVotes ?? null,
          rank: result?.certifiedRank ?? null,
          divisionRank: result?.certifiedDivisionRank ?? null,
        }
      })
      .sort((a, b) => (a.rank ?? entries.length + 1) - (b.rank ?? entries.length + 1))
  }

  get preview(): Preview {
    const { entered, contenders, next } = this
    const dates = [next.startsAt, next.endsAt]
    return previewOf({ replacing: this.active?.id, dates, entered, contenders })
  }

  /** The top N have no names until there is a certified result. */
  isKnown(carry: Carry): boolean {
    return !cutOf(carry) || !this.last || this.last.isCertified
  }

  carriedBy(carry: Carry): Contender[] {
    const cut = cutOf(carry)
    return this.contenders.flatMap((her) => {
      if (typeof carry === 'object') {
        return her.candidateId in carry ? { ...her, number: carry[her.candidateId] } : []
      }
      const rank = cut?.of === 'division' ? her.divisionRank : her.rank
      const goesOn = cut ? rank && rank <= cut.count : carry === 'all' && her.isInActive
      return goesOn ? her : []
    })
  }

  /** How many a top N would take although they have no votes, where that makes more than N. */
  tiedAtZero(carry: Carry): number {
    const cut = cutOf(carry)
    if (!cut || this.last?.isScored) return 0
    const fields = Map.groupBy(
      this.carriedBy(carry),
      (her) => cut.of === 'top' || her.division!.name
    )
    const overfull = [...fields.values()].filter((field) => field.length > cut.count)
    return overfull.flat().filter(({ votes }) => votes === 0).length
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
    if (isUntouched && !cutOf(rule)) return rule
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
    if (cutOf(carry)?.of === 'division' && !this.contenders.some(({ division }) => division)) {
      throw new Refusal('periods_admin.activation.no_divisions').at('carry')
    }
    const told = this.hiddenResultToldBy(carry)
    if (told) throw new ResultHiddenException(told)
  }

  /** All of a field may go on, or none of it. Any other line-up says who did well. */
  hiddenResultToldBy(carry: Carry): VotingPeriod | undefined {
    if (cutOf(carry) && this.last?.hidesRanks) return this.last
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
