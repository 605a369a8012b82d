import { compose } from '@adonisjs/core/helpers'
import { DivisionSchema } from '#database/schema'
import Refusal from '#exceptions/refusal'
import { PeriodCertifiedException } from '#exceptions/voting'
import Change, { type Act } from '#models/change'
import { previewOfDeleting, requireAsShown } from '#models/confirmation'
import { addLast, moveInOrder, type Direction } from '#models/display_order'
import Entry, { type Place } from '#models/entry'
import VotingPeriod from '#models/voting_period'
import { withTransaction, type Transaction } from '#support/database/transaction'
import { explainingRefusals, withDatabaseRules } from '#support/database/with_database_rules'

type Names = { name: string; nameEn?: string | null }

/** A named group within a period, such as a regional block, with a ranking of its own. */
export default class Division extends compose(DivisionSchema, withDatabaseRules) {
  static of(periodId: number, client?: Transaction): Promise<Division[]> {
    return this.query({ client }).where({ periodId }).orderBy(['displayOrder', 'id'])
  }

  /** In the period's transaction, if it has one. */
  static add(period: VotingPeriod, { name, nameEn }: Names, act: Act): Promise<Division> {
    return withTransaction(period, async (trx) => {
      const division = new Division().merge({ periodId: period.id, name, nameEn: nameEn ?? null })
      await addLast(division.useTransaction(trx), { ...act, action: 'division.create' })
      return division
    })
  }

  /** Moves all of these candidates or none. Null takes them out of their divisions. */
  static assign(
    period: VotingPeriod,
    candidateIds: number[],
    id: number | null,
    act: Act
  ): Promise<void> {
    return period.withGateShut(async (trx) => {
      const entries = await Entry.query({ client: trx })
        .where('periodId', period.id)
        .whereIn('candidateId', candidateIds)
        .orderBy('number')
      for (const entry of entries) await entry.moveToDivision(id, act)
    })
  }

  rename({ name, nameEn }: Names, act: Act): Promise<void> {
    Object.assign(this, { name, nameEn: nameEn ?? null })
    return Change.saving(this, { ...act, action: 'division.update' })
  }

  move(direction: Direction, act: Act): Promise<void> {
    const among = { period_id: String(this.periodId) }
    return explainingRefusals(
      (rule) => this.refusalFor(rule),
      () => moveInOrder(this, direction, { ...act, action: 'division.move', among })
    )
  }

  /** Its members are left in none, which takes a reason if any of them has votes or scores. */
  remove({ shown, ...act }: Act): Promise<void> {
    return withTransaction(this, async (trx) => {
      await VotingPeriod.shutGate(this.periodId, trx)
      requireAsShown(await previewOfDeleting(await this.refresh()), { ...act, shown })
      for (const entry of await this.#members()) await entry.moveToDivision(null, act)
      await Change.deleting(this, { ...act, action: 'division.delete' })
    })
  }

  async dependants(): Promise<{ members: Place[] }> {
    const members = await this.#members()
    return { members: members.map(({ place }) => place) }
  }

  #members(): Promise<Entry[]> {
    return Entry.withCandidates(
      Entry.query({ client: this.$trx })
        .where({ periodId: this.periodId, divisionId: this.id })
        .orderBy('number')
    )
  }

  refusalFor(rule: string): Error | undefined {
    switch (rule) {
      case 'divisions_named':
        return new Refusal('refusals.name_required').at('name')
      case 'divisions_one_per_name':
        return new Refusal('scoring_rules.name_taken', { name: this.name }).at('name')
      case 'titles_division':
        return new Refusal('scoring_rules.division_has_title', { name: this.name })
      case 'period_certified':
        return new PeriodCertifiedException()
    }
  }
}
