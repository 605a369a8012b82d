import { compose } from '@adonisjs/core/helpers'
import { beforeSave, scope } from '@adonisjs/lucid/orm'
import { CreditPackageSchema } from '#database/schema'
import Refusal from '#exceptions/refusal'
import Change, { type Act } from '#models/change'
import { addLast, moveInOrder, type Direction } from '#models/display_order'
import { withDatabaseRules } from '#support/database/with_database_rules'

export const MAX_VOTES = 10_000
export const MAX_PRICE_YEN = 99_999_999

/** Stripe charges nothing smaller. */
const MIN_CHARGE_YEN = 50

type Terms = Pick<
  CreditPackage,
  'name' | 'nameEn' | 'votes' | 'priceYen' | 'isPopular' | 'isActive'
>

/** A number of votes at a price. Purchases copy it, so it can be changed or deleted at any time. */
export default class CreditPackage extends compose(CreditPackageSchema, withDatabaseRules) {
  static onSale = scope((query) => {
    query.where('isActive', true).orderBy('displayOrder').orderBy('id')
  })

  @beforeSave()
  static checkRules(creditPackage: CreditPackage): void {
    const rule = creditPackage.#brokenRule()
    if (rule) throw creditPackage.refusalFor(rule)
  }

  get isFree(): boolean {
    return this.priceYen === 0
  }

  /** To a tenth of a yen. */
  get yenPerVote(): number {
    return Math.round((this.priceYen * 10) / this.votes) / 10
  }

  /** She is never charged a price, or given a number of votes, that she did not see. */
  requireUnchanged(shown: { priceYen: number; votes: number }): void {
    if (shown.priceYen !== this.priceYen || shown.votes !== this.votes) {
      throw new Refusal('payments.refusals.package_changed')
    }
  }

  /** Saves a new one, after the others. */
  add(act: Act): Promise<void> {
    return addLast(this, { ...act, action: 'package.create' })
  }

  /** Another price or number of votes needs a reason. */
  async revise(terms: Partial<Terms>, act: Act): Promise<void> {
    Object.assign(this, terms)
    if (!act.reason && ('priceYen' in this.$dirty || 'votes' in this.$dirty)) {
      throw new Refusal('packages.reason_needed').at('reason')
    }
    await Change.saving(this, { ...act, action: 'package.update' })
  }

  move(direction: Direction, act: Act): Promise<void> {
    return moveInOrder(this, direction, { ...act, action: 'package.reorder' })
  }

  remove(act: Act): Promise<void> {
    return Change.deleting(this, { ...act, action: 'package.delete' })
  }

  #brokenRule(): string | undefined {
    const { name, votes, priceYen, isActive = true } = this
    if (!name?.trim()) return 'credit_packages_named'
    if (!Number.isInteger(votes) || votes < 1 || votes > MAX_VOTES) return 'credit_packages_votes'
    if (!Number.isInteger(priceYen) || priceYen < 0 || priceYen > MAX_PRICE_YEN) {
      return 'credit_packages_price'
    }
    if (isActive && !this.isFree && priceYen < MIN_CHARGE_YEN) return 'credit_packages_chargeable'
  }

  refusalFor(rule: string): Error | undefined {
    switch (rule) {
      case 'credit_packages_named':
        return new Refusal('refusals.name_required').at('name')
      case 'credit_packages_votes':
        return new Refusal('payments.refusals.votes_range', { max: MAX_VOTES }).at('votes')
      case 'credit_packages_price':
        return new Refusal('payments.refusals.price_range', { max: MAX_PRICE_YEN }).at('priceYen')
      case 'credit_packages_chargeable':
        return new Refusal('payments.refusals.under_minimum').at('priceYen')
    }
  }
}
