import { compose } from '@adonisjs/core/helpers'
import { TitleSchema } from '#database/schema'
import Refusal from '#exceptions/refusal'
import { PeriodCertifiedException } from '#exceptions/voting'
import Change, { type Act } from '#models/change'
import { addLast, moveInOrder, type Direction } from '#models/display_order'
import { partsOf } from '#models/scoring/scoring'
import VotingPeriod from '#models/voting_period'
import { withTransaction, type Transaction } from '#support/database/transaction'
import { explainingRefusals, withDatabaseRules } from '#support/database/with_database_rules'

export const TITLE_RULES = ['place', 'part', 'division', 'hand'] as const

/** What does not belong to the `rule` is ignored, so a form may send it all. */
export type TitleTerms = Pick<Title, 'name' | 'rule'> &
  Partial<Pick<Title, 'nameEn' | 'place' | 'part' | 'divisionId' | 'candidateId' | 'chosenBy'>>

/** A crown or a prize. It goes to a place, to the first in a part or a division, or by hand. */
export default class Title extends compose(TitleSchema, withDatabaseRules) {
  declare rule: (typeof TITLE_RULES)[number]

  static of(periodId: number, client?: Transaction): Promise<Title[]> {
    return this.query({ client }).where({ periodId }).orderBy(['displayOrder', 'id'])
  }

  static add(period: VotingPeriod, terms: TitleTerms, act: Act): Promise<Title> {
    return period.withGateShut(async (trx) => {
      const title = new Title().merge({ periodId: period.id }).useTransaction(trx)
      title.#take(terms, period)
      await addLast(title, { ...act, action: 'title.create' })
      await period.refresh()
      return title
    })
  }

  revise(terms: TitleTerms, act: Act): Promise<void> {
    return withTransaction(this, async (trx) => {
      await VotingPeriod.shutGate(this.periodId, trx)
      await this.refresh()
      this.#take(terms, await VotingPeriod.findOrFail(this.periodId, { client: trx }))
      await Change.saving(this, { ...act, action: 'title.update' })
    })
  }

  async move(direction: Direction, act: Act): Promise<void> {
    const among = { period_id: String(this.periodId) }
    await explainingRefusals(
      (rule) => this.refusalFor(rule),
      () => moveInOrder(this, direction, { ...act, action: 'title.move', among })
    )
  }

  remove(act: Act): Promise<void> {
    return withTransaction(this, async (trx) => {
      await VotingPeriod.shutGate(this.periodId, trx)
      await Change.deleting(this, { ...act, action: 'title.delete' })
    })
  }

  #take({ name, nameEn, rule, ...terms }: TitleTerms, period: VotingPeriod): void {
    const only = <T>(wanted: Title['rule'], value?: T) => (rule === wanted && value) || null
    Object.assign(this, {
      name,
      nameEn: nameEn ?? null,
      rule,
      place: only('place', terms.place),
      part: only('part', terms.part),
      divisionId: only('division', terms.divisionId),
      candidateId: only('hand', terms.candidateId),
      chosenBy: only('hand', terms.chosenBy),
    })
    if (rule === 'place' && !this.place) throw this.#lacking('place')
    if (rule === 'division' && !this.divisionId) throw this.#lacking('divisionId')
    if (rule === 'part' && !partsOf(period).some(({ key }) => key === this.part)) {
      throw this.#lacking('part')
    }
    if (this.candidateId && !this.chosenBy) throw this.#lacking('chosenBy')
  }

  #lacking(field: string): Refusal {
    return new Refusal(`scoring_rules.title_needs.${field}`).at(field)
  }

  refusalFor(rule: string): Error | undefined {
    switch (rule) {
      case 'titles_named':
        return new Refusal('refusals.name_required').at('name')
      case 'titles_one_per_name':
        return new Refusal('scoring_rules.name_taken', { name: this.name }).at('name')
      case 'titles_division':
        return this.#lacking('divisionId')
      case 'titles_entry':
        return this.#lacking('candidateId')
      case 'period_certified':
        return new PeriodCertifiedException()
    }
  }
}
