import db from '@adonisjs/lucid/services/db'
import payments from '#config/payments'
import { LOCKS } from '#app/database/locks'
import type { Transaction } from '#app/database/transaction'
import { explainingRefusals } from '#app/database/with_database_rules'
import { settleSession } from '#app/services/payments/stripe_news'
import { now } from '#app/time/clock'
import { StripeUnavailableException, TooManyCheckoutsException } from '#exceptions/payments'
import { withinPatience } from '#gateways/stripe/client'
import { sessionParametersFor } from '#gateways/stripe/session_parameters'
import { createSession } from '#gateways/stripe/sessions'
import Installation from '#models/installation'
import { recordFreeClaim } from '#models/payments/free_claims'
import Purchase, { type Order } from '#models/payments/purchase'
import { refusalForPurchaseRule } from '#models/payments/purchase_rules'

/** Turns a confirmed order into a purchase. Its `entry` comes with its candidate and period. */
export default class Checkout {
  constructor(private order: Order) {}

  /** Gives the address of Stripe's page. No transaction is open while Stripe is being asked. */
  open(): Promise<string> {
    return withinPatience(this.#open([]))
  }

  /** A free package needs no payment, and is had once a period. */
  claim(): Promise<Purchase> {
    return explainingRefusals(refusalForPurchaseRule, () =>
      db.transaction(async (trx) => {
        const purchase = await Purchase.begin(this.order, trx)
        await recordFreeClaim(this.order, trx)
        return purchase.markPaid(purchase.createdAt)
      })
    )
  }

  async #open(finishedIds: string[]): Promise<string> {
    const purchase = await this.#findOrBegin(finishedIds)
    if (!purchase.sessionId) return this.#startSession(purchase)

    const settled = await settleSession(purchase.sessionId, 'checkout')
    const { state, url } = settled?.report ?? {}
    if (url && (state === 'open' || state === 'declined')) return url
    return this.#open([...finishedIds, purchase.id])
  }

  /** The same order again, as from a double click or the Back button, is the same purchase. */
  #findOrBegin(finishedIds: string[]): Promise<Purchase> {
    const { buyer, entry, creditPackage, locale } = this.order
    const { id: packageId, votes, priceYen } = creditPackage
    return db.transaction(async (trx) => {
      await trx.rawQuery('select hold_gate(?), pg_advisory_xact_lock(?, ?)', [
        entry.periodId,
        LOCKS.buyer,
        buyer.id,
      ])
      const open = await Purchase.query({ client: trx })
        .where({ userId: buyer.id, periodId: entry.periodId, candidateId: entry.candidateId })
        .where({ packageId, votes, priceYen, locale, status: 'processing', hasVoucher: false })
        .where('createdAt', '>', now().minus({ minutes: 25 }).toJSDate())
        .whereNotIn('id', finishedIds)
        .first()
      if (open) return open

      await this.#requireUnderLimit(trx)
      return Purchase.begin(this.order, trx)
    })
  }

  /** Against card testing. Counted under her lock, so it is exact however many servers there are. */
  async #requireUnderLimit(client: Transaction): Promise<void> {
    const { purchases, minutes } = payments.checkoutLimit
    const lastAllowed = await Purchase.query({ client })
      .where('userId', this.order.buyer.id)
      .where('createdAt', '>', now().minus({ minutes }).toJSDate())
      .offset(purchases - 1)
      .first()
    if (lastAllowed) throw new TooManyCheckoutsException(payments.checkoutLimit)
  }

  async #startSession(purchase: Purchase): Promise<string> {
    const installation = await Installation.current()
    const parameters = sessionParametersFor(purchase, this.order.entry, installation.id)
    const session = await createSession(parameters, `purchase-${purchase.id}`).catch(
      async (error) => {
        // Stripe would replay its error under this key, so her next try must be a new purchase.
        await Purchase.giveUp(purchase.id, null, 'checkout')
        throw error
      }
    )

    // One that was given up meanwhile stays unpaid, since nobody learns this address.
    const [attached] = await Purchase.query()
      .where({ id: purchase.id, status: 'processing' })
      .update({ sessionId: session.id })
    if (!attached) throw new StripeUnavailableException()
    return session.url!
  }
}
