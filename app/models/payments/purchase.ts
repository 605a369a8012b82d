import { randomUUID } from 'node:crypto'
import type { DateTime } from 'luxon'
import { compose } from '@adonisjs/core/helpers'
import {
  afterSave,
  beforeCreate,
  beforeDelete,
  beforeUpdate,
  belongsTo,
  hasMany,
  hasOne,
} from '@adonisjs/lucid/orm'
import db from '@adonisjs/lucid/services/db'
import type { BelongsTo, HasMany, HasOne } from '@adonisjs/lucid/types/relations'
import { PurchaseSchema } from '#database/schema'
import { PurchaseStatusException } from '#exceptions/payments'
import { ImmutableRecordException } from '#exceptions/voting'
import Candidate from '#models/candidate'
import Entry from '#models/entry'
import { buyerStateOf, type BuyerState } from '#models/payments/buyer_state'
import type CreditPackage from '#models/payments/credit_package'
import { castVotesOf, recordVoiding } from '#models/payments/paid_votes'
import Payment from '#models/payments/payment'
import PurchaseMoney from '#models/payments/purchase_money'
import { refusalForPurchaseRule, refusalToSell } from '#models/payments/purchase_rules'
import { NEXT_STATUSES, type Status } from '#models/payments/purchase_status'
import PurchaseStep from '#models/payments/purchase_step'
import type StripeAccount from '#models/payments/stripe_account'
import TermsVersion from '#models/payments/terms_version'
import SiteSettings from '#models/site/site_settings'
import User from '#models/user'
import VotingPeriod from '#models/voting_period'
import { withTransaction, type Transaction } from '#support/database/transaction'
import { withDatabaseRules } from '#support/database/with_database_rules'
import type { Locale } from '#support/language/locale'
import { newReceiptCode } from '#support/receipt_code'
import { now } from '#support/time/clock'

/** `entry` comes with its candidate and period. Without `settings` or `terms`, those in force are read. */
export type Order = {
  buyer: User
  entry: Entry
  creditPackage: CreditPackage
  settings?: SiteSettings
  account?: StripeAccount | null
  terms?: TermsVersion
  locale: Locale
}

export type Failure = 'not_started' | 'expired' | 'unpaid' | 'mismatch'

/** Stripe wants at least 30 minutes from when it is asked, which on a repeat is later. */
export const CHECKOUT_TIME = { minutes: 60 }

const CHANGING = ['status', 'hasVoucher', 'failure', 'updatedAt']
const WRITTEN_ONCE = ['sessionId', 'paymentIntentId', 'paidAt', 'refundCause']

/** Votes bought for one candidate. They count exactly while its status is `succeeded`. */
export default class Purchase extends compose(PurchaseSchema, withDatabaseRules) {
  static selfAssignPrimaryKey = true

  declare status: Status
  declare locale: Locale
  declare provider: 'stripe' | 'none'
  declare failure: Failure | null
  declare refundCause: 'late' | 'withdrawn' | null

  @belongsTo(() => Candidate)
  declare candidate: BelongsTo<typeof Candidate>

  @belongsTo(() => VotingPeriod, { foreignKey: 'periodId' })
  declare period: BelongsTo<typeof VotingPeriod>

  @belongsTo(() => User)
  declare buyer: BelongsTo<typeof User>

  @hasOne(() => Payment, { onQuery: (payments) => payments.whereNull('problem') })
  declare payment: HasOne<typeof Payment>

  @hasOne(() => PurchaseMoney)
  declare money: HasOne<typeof PurchaseMoney>

  @hasMany(() => PurchaseStep, { onQuery: (steps) => steps.orderBy('id') })
  declare steps: HasMany<typeof PurchaseStep>

  /** Where the news behind the next change of status came from, for the history. */
  source = 'checkout'

  #statusBefore?: Status
  #order?: Order

  /** Saves a new purchase with copies of the package, the seller and the terms as they are now. */
  static async begin(order: Order, client?: Transaction): Promise<Purchase> {
    const { buyer, entry, creditPackage, locale } = order
    const settings = order.settings ?? (await SiteSettings.current(client))
    const terms = order.terms ?? TermsVersion.inForce(settings, locale)
    await terms.keep(client)
    const purchase = new Purchase().merge({
      userId: buyer.id,
      periodId: entry.periodId,
      candidateId: entry.candidateId,
      locale,
      packageId: creditPackage.id,
      packageName: creditPackage.name,
      packageNameEn: creditPackage.nameEn,
      votes: creditPackage.votes,
      priceYen: creditPackage.priceYen,
      taxRatePercent: settings.taxRatePercent,
      sellerName: settings.sellerName ?? settings.contestName,
      sellerAddress: settings.sellerAddress,
      sellerRegistrationNumber: settings.invoiceRegistrationNumber,
      termsVersionId: terms.id,
    })
    purchase.#order = order
    if (client) purchase.useTransaction(client)
    return purchase.save()
  }

  /** The purchase as it stands, locked until `trx` ends. */
  static async lock(id: string, trx: Transaction): Promise<Purchase | null> {
    // The gate comes first. Waiting for it with the row locked could deadlock with a close.
    await trx.rawQuery('select hold_gate(period_id) from purchases where id = ?', [id])
    return this.query({ client: trx }).where('id', id).forUpdate().first()
  }

  /** Fails a purchase that Stripe knows nothing of, unless it has got another session meanwhile. */
  static giveUp(id: string, sessionId: string | null, source: string): Promise<Purchase> {
    return db.transaction(async (trx) => {
      const purchase = (await this.lock(id, trx))!
      purchase.source = source
      if (purchase.sessionId === sessionId) await purchase.markFailed('not_started')
      return purchase
    })
  }

  @beforeCreate()
  static stamp(purchase: Purchase): void {
    purchase.id ??= randomUUID()
    purchase.status ??= 'processing'
    purchase.provider ??= purchase.isFree ? 'none' : 'stripe'
    purchase.receiptCode = newReceiptCode()
    purchase.expiresAt = (purchase.createdAt ?? now()).plus(CHECKOUT_TIME)
  }

  @beforeCreate()
  static async checkSaleRules(purchase: Purchase): Promise<void> {
    if (purchase.status !== 'processing') throw new PurchaseStatusException()
    const order = purchase.#order
    // An order that has brought them along spares three statements.
    const { buyer, entry } = order?.entry.period ? order : await purchase.#parties()
    const refusal = refusalToSell(entry, buyer, purchase.createdAt ?? now())
    if (refusal) throw refusal
  }

  @beforeUpdate()
  static keepSnapshot(purchase: Purchase): void {
    for (const field of Object.keys(purchase.$dirty)) {
      const isFirstValue = WRITTEN_ONCE.includes(field) && !purchase.$original[field]
      if (!isFirstValue && !CHANGING.includes(field)) throw new ImmutableRecordException()
    }
  }

  /** Judged against the stored status, so that a stale copy cannot cast or void votes twice. */
  @beforeUpdate()
  static async checkStatusOrder(purchase: Purchase): Promise<void> {
    if (!purchase.$dirty.status) return
    const { status } = (await Purchase.lock(purchase.id, purchase.$trx!))!
    if (!NEXT_STATUSES[status].includes(purchase.status)) throw new PurchaseStatusException()
    purchase.#statusBefore = status
  }

  @afterSave()
  static async bringVotesInLine(purchase: Purchase): Promise<void> {
    const { id, status, source, $trx: trx } = purchase
    const before = purchase.#statusBefore
    purchase.#statusBefore = undefined
    if (!before) return

    if (before === 'succeeded') await recordVoiding(purchase, 'void', trx!)
    if (status === 'succeeded' && before === 'disputed') {
      await recordVoiding(purchase, 'reinstate', trx!)
    } else if (status === 'succeeded') {
      await castVotesOf(purchase, trx!)
    }
    await PurchaseStep.create({ purchaseId: id, status, source }, { client: trx })
  }

  @beforeDelete()
  static keepOnRecord(): void {
    throw new ImmutableRecordException()
  }

  get isFree(): boolean {
    return this.priceYen === 0
  }

  /** The consumption tax within the price, rounded down. */
  get taxYen(): number {
    return Math.floor((this.priceYen * this.taxRatePercent) / (100 + this.taxRatePercent))
  }

  /** Needs `money`, `period` and `candidate.entries` loaded. */
  get stateForBuyer(): BuyerState {
    return buyerStateOf(this)
  }

  get hasInvoice(): boolean {
    return Boolean(this.paidAt) && !this.isFree
  }

  save(): Promise<this> {
    return withTransaction(this, () => super.save())
  }

  /** Throws what would stop a new purchase like it at this instant. */
  async requireStillOnSale(): Promise<this> {
    const { buyer, entry } = await this.#parties()
    const refusal = refusalToSell(entry, buyer, now())
    if (refusal) throw refusal
    return this
  }

  /** Casts its votes, unless she paid too late or for a candidate who has withdrawn. */
  markPaid(paidAt: DateTime): Promise<this> {
    return withTransaction(this, async (trx) => {
      await trx.rawQuery('select hold_gate(?)', [this.periodId])
      const { period, isWithdrawn } = (await this.#entry())!
      const isLate = period.isCertified || paidAt >= period.closesAt
      this.refundCause = isWithdrawn ? 'withdrawn' : isLate ? 'late' : null
      this.status = this.refundCause ? 'refund_due' : 'succeeded'
      this.paidAt = paidAt
      this.failure = null
      return this.save()
    })
  }

  /** Does nothing once it has an outcome. */
  async markFailed(failure: Failure): Promise<void> {
    if (this.status !== 'processing') return
    this.status = 'failed'
    this.failure = failure
    await this.save()
  }

  async #parties(): Promise<{ buyer: User; entry: Entry | null }> {
    const buyer = await User.findOrFail(this.userId, { client: this.$trx })
    return { buyer, entry: await this.#entry() }
  }

  #entry(): Promise<Entry | null> {
    const { periodId, candidateId, $trx: client } = this
    return Entry.query({ client }).where({ periodId, candidateId }).preload('period').first()
  }

  refusalFor(rule: string): Error | undefined {
    return refusalForPurchaseRule(rule)
  }
}
