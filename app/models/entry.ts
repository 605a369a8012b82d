import type { DateTime } from 'luxon'
import { compose } from '@adonisjs/core/helpers'
import { belongsTo, scope } from '@adonisjs/lucid/orm'
import db from '@adonisjs/lucid/services/db'
import type { ModelObject, ModelQueryBuilderContract } from '@adonisjs/lucid/types/model'
import type { BelongsTo } from '@adonisjs/lucid/types/relations'
import { EntrySchema } from '#database/schema'
import NotFoundException from '#exceptions/not_found_exception'
import Refusal from '#exceptions/refusal'
import { PeriodCertifiedException, ResultHiddenException } from '#exceptions/voting'
import Candidate from '#models/candidate'
import Change, { type Act, type ReasonedAct } from '#models/change'
import type { Direction } from '#models/display_order'
import Division from '#models/division'
import { hiddenFieldsBefore } from '#models/hidden_fields'
import VotingPeriod from '#models/voting_period'
import { lockUntilCommit } from '#support/database/locks'
import StatementBatcher from '#support/database/statement_batcher'
import { withTransaction } from '#support/database/transaction'
import { withDatabaseRules } from '#support/database/with_database_rules'
import { namesOf } from '#support/language/locale'
import { nextMidnight, now } from '#support/time/clock'

/** Every vote reads these, and building all 44 columns of both models would be a twentieth of its time. */
const LATEST_PUBLIC = `
  select (entry).id, (entry).period_id, (entry).candidate_id, (entry).withdrawn_at,
    (period).activated_at, (period).is_active, (period).starts_at, (period).ends_at,
    (period).closed_at, (period).certified_at, (period).pause
  from latest_public_entries(?)`

const latestPublic = new StatementBatcher(async (candidateIds: number[]) => {
  const { rows } = await db.rawQuery<{ rows: ModelObject[] }>(LATEST_PUBLIC, [
    [...new Set(candidateIds)],
  ])
  const entries = rows.map(({ id, period_id, candidate_id, withdrawn_at, ...rest }): Entry => {
    const entry = Entry.$createFromAdapterResult({ id, period_id, candidate_id, withdrawn_at })!
    entry.$setRelated('period', VotingPeriod.$createFromAdapterResult({ id: period_id, ...rest }))
    return entry
  })
  return candidateIds.map((id) => entries.find(({ candidateId }) => candidateId === id))
})

export type Place = { candidateId: number; number: number; name: string; nameEn: string | null }

/** A candidate's place in one period, under her entry number. */
export default class Entry extends compose(EntrySchema, withDatabaseRules) {
  @belongsTo(() => Candidate)
  declare candidate: BelongsTo<typeof Candidate>

  @belongsTo(() => VotingPeriod, { foreignKey: 'periodId' })
  declare period: BelongsTo<typeof VotingPeriod>

  @belongsTo(() => Division)
  declare division: BelongsTo<typeof Division>

  /** Voided votes and unpaid purchases count too. */
  static withVotesOrPurchases = scope((entries) => {
    const hers = '(period_id, candidate_id) = (entries.period_id, entries.candidate_id)'
    entries.whereRaw(
      `(exists (select from entry_tallies where ${hers}) or exists (select from purchases where ${hers}))`
    )
  })

  /** With its candidate and period. */
  static findWhole(id: number): Promise<Entry> {
    return this.query().where({ id }).preload('candidate').preload('period').firstOrFail()
  }

  /** Lucid's `preload` searches all the candidates for each entry, which takes seconds for thousands. */
  static async withCandidates(query: ModelQueryBuilderContract<typeof Entry>): Promise<Entry[]> {
    const entries = await query
    const ids = entries.map(({ candidateId }) => candidateId)
    const candidates = await Candidate.query({ client: query.client }).whereRaw('id = any(?)', [
      ids,
    ])
    const byId = new Map(candidates.map((candidate) => [candidate.id, candidate]))
    // One who was deleted between the two statements has lost her entry too.
    const remaining = entries.filter(({ candidateId }) => byId.has(candidateId))
    for (const entry of remaining) entry.$setRelated('candidate', byId.get(entry.candidateId)!)
    return remaining
  }

  /**
   * Where a vote for her would go: her entry in the active period, or else in the last one that she
   * stood in. It comes with its period, as both are now, and with only the columns that a vote is
   * judged on. Requests that arrive together share it.
   */
  static async latestPublicOf(candidateId: number): Promise<Entry> {
    const entry = await latestPublic.add(candidateId)
    if (!entry) throw new NotFoundException()
    return entry
  }

  /** As a confirmation names her. It needs the candidate. */
  get place(): Place {
    const { candidateId, number, candidate } = this
    return { candidateId, number, name: candidate.name, nameEn: candidate.nameEn }
  }

  /** The start of tomorrow, if she can be voted for now and then. It needs the period. */
  get nextVotingDay(): DateTime | null {
    const tomorrow = nextMidnight(now())
    const { isOpen, closesAt } = this.period
    return isOpen && !this.isWithdrawn && tomorrow < closesAt ? tomorrow : null
  }

  get isWithdrawn(): boolean {
    return Boolean(this.withdrawnAt)
  }

  /** She takes no more votes and leaves the ranking. Her votes stay on record. */
  withdraw(act: ReasonedAct): Promise<void> {
    return this.#setWithdrawal(now(), 'entry.withdraw', act)
  }

  reinstate(act: ReasonedAct): Promise<void> {
    return this.#setWithdrawal(null, 'entry.reinstate', act)
  }

  /** Receipts, sheets and fans know her by her number, so it is fixed by her first vote or score. */
  renumber(number: number, act: Act): Promise<void> {
    return withTransaction(this, async (trx) => {
      await VotingPeriod.shutGate(this.periodId, trx)
      if (number !== this.number && (await this.hasVotesOrPurchases())) {
        throw new Refusal('candidate_rules.number_fixed').at('number')
      }
      if (number !== this.number && (await this.hasScores())) {
        throw new Refusal('scoring_rules.number_fixed').at('number')
      }
      this.number = number
      await this.requireFreeNumber()
      await Change.saving(this, { ...act, action: 'entry.renumber' })
    })
  }

  /** Why `remove` would refuse, for a screen to say instead of offering it. */
  async refusalToRemove(): Promise<Refusal | undefined> {
    if (await this.hasVotesOrPurchases()) return new Refusal('refusals.entry_has_votes')
    if (await this.hasScores()) return new Refusal('scoring_rules.entry_has_scores')
    const period = await VotingPeriod.findOrFail(this.periodId)
    if (period.isCertified) return new PeriodCertifiedException()
    const told = await this.#hiddenResultTold(period)
    return told && new ResultHiddenException(told)
  }

  /** Null leaves her in none. Once she has votes or scores, PostgreSQL asks for a reason. */
  moveToDivision(divisionId: number | null, act: Act): Promise<void> {
    return withTransaction(this, async (trx) => {
      await VotingPeriod.shutGate(this.periodId, trx)
      await this.refresh()
      if (this.divisionId === divisionId) return
      Object.assign(this, { divisionId, divisionReason: act.reason?.trim() || null })
      await Change.saving(this, { ...act, action: 'entry.division' })
    })
  }

  remove(act: Act): Promise<void> {
    return withTransaction(this, async (trx) => {
      await VotingPeriod.shutGate(this.periodId, trx)
      await this.requireNoResultTold()
      await Change.deleting(this, { ...act, action: 'entry.remove' })
    })
  }

  /** The unique index would refuse it too, but could not say whose the number is. */
  async requireFreeNumber(): Promise<void> {
    const { periodId, candidateId, number, $trx: client } = this
    const other = await Entry.query({ client })
      .where({ periodId, number })
      .whereNot({ candidateId })
      .preload('candidate')
      .first()
    if (other) {
      throw new Refusal('refusals.number_held', { number, holder: namesOf(other.candidate) }).at(
        'number'
      )
    }
  }

  /** Adding her to a public period, or taking her out, says how she did in the round before. */
  async requireNoResultTold(): Promise<void> {
    const period = await VotingPeriod.findOrFail(this.periodId, { client: this.$trx })
    const told = await this.#hiddenResultTold(period)
    if (told) throw new ResultHiddenException(told)
  }

  async #hiddenResultTold(period: VotingPeriod): Promise<VotingPeriod | undefined> {
    const fields = period.isActive ? await hiddenFieldsBefore(period, this.$trx) : []
    return fields.find(({ candidateIds }) => candidateIds.has(this.candidateId))?.period
  }

  async hasVotesOrPurchases(): Promise<boolean> {
    const found = await Entry.query({ client: this.$trx })
      .where('id', this.id)
      .withScopes((scopes) => scopes.withVotesOrPurchases())
    return found.length > 0
  }

  async hasScores(): Promise<boolean> {
    const hers = { period_id: this.periodId, candidate_id: this.candidateId }
    return Boolean(await (this.$trx ?? db).from('scores').select('id').where(hers).first())
  }

  /** Swaps her with her neighbour in this period's listing. */
  move(direction: Direction, act: Act): Promise<void> {
    const step = direction === 'up' ? -1 : 1
    return withTransaction(this, async (trx) => {
      await lockUntilCommit(trx, 'candidateOrder')
      const listed: { id: number; place: number }[] = await trx
        .from('entries')
        .join('candidates', 'candidates.id', 'candidate_id')
        .where('period_id', this.periodId)
        .select('candidates.id', 'display_order as place')
        .orderBy(['display_order', 'number'])
      const from = listed.findIndex(({ id }) => id === this.candidateId)
      if (from < 0 || !listed[from + step]) return

      // The same places are dealt out again, with ties broken, so that other periods keep their order.
      let last = -Infinity
      const places = listed.map(({ place }) => (last = Math.max(place, last + 1)))
      const ids = listed
        .toSpliced(from, 1)
        .toSpliced(from + step, 0, listed[from])
        .map(({ id }) => id)
      await trx.rawQuery(
        `update candidates set display_order = place from unnest(?::int[], ?::int[]) as dealt (id, place)
         where candidates.id = dealt.id and display_order <> place`,
        [ids, places]
      )
      await Change.record(trx, await Candidate.findOrFail(this.candidateId, { client: trx }), {
        ...act,
        action: 'candidate.move',
        before: { displayOrder: listed[from].place },
        after: { displayOrder: places[from + step] },
      })
    })
  }

  #setWithdrawal(at: DateTime | null, action: string, act: ReasonedAct): Promise<void> {
    return withTransaction(this, async (trx) => {
      await VotingPeriod.shutGate(this.periodId, trx)
      await this.refresh()
      if (this.isWithdrawn === Boolean(at)) return
      if (!at) await Candidate.requireShown(this.candidateId, trx)
      this.withdrawnAt = at
      await Change.saving(this, { ...act, action })
    })
  }

  refusalFor(rule: string): Error | undefined {
    switch (rule) {
      case 'entries_one_per_number':
        return new Refusal('refusals.number_taken', { number: this.number }).at('number')
      case 'entries_number_range':
        return new Refusal('candidate_rules.number_range').at('number')
      case 'entries_one_per_candidate':
        return new Refusal('refusals.already_entered')
      case 'votes_entry':
      case 'purchases_entry':
        return new Refusal('refusals.entry_has_votes')
      case 'scores_entry':
        return new Refusal('scoring_rules.entry_has_scores')
      case 'entries_division':
        return new Refusal('scoring_rules.no_such_division').at('divisionId')
      case 'entries_moved_with_reason':
        return new Refusal('scoring_rules.move_needs_reason', { number: this.number }).at('reason')
      case 'period_certified':
        return new PeriodCertifiedException()
    }
  }
}
