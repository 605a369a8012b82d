import type { DateTime } from 'luxon'
import db from '@adonisjs/lucid/services/db'
import payments, { type Method } from '#config/payments'
import {
  StripeKeyException,
  StripeUnavailableException,
  TooManyCheckoutsException,
} from '#exceptions/payments'
import Refusal from '#exceptions/refusal'
import { ifUnavailable, withStripeTimeLimit } from '#gateways/stripe/client'
import { sessionParametersFor } from '#gateways/stripe/session_parameters'
import { createSession } from '#gateways/stripe/sessions'
import Installation from '#models/installation'
import { recordFreeClaim } from '#models/payments/free_claims'
import { methodsFor } from '#models/payments/payment_methods'
import Purchase, { CHECKOUT_TIME, type Order } from '#models/payments/purchase'
import { refusalForPurchaseRule } from '#models/payments/purchase_rules'
import type StripeAccount from '#models/payments/stripe_account'
import { accountToSellBy } from '#services/payments/account_check'
import { settleSession } from '#services/payments/stripe_sync'
import { LOCKS } from '#support/database/locks'
import { explainingRefusals } from '#support/database/with_database_rules'
import { localizePath } from '#support/language/locale'
import { now } from '#support/time/clock'

/** A younger purchase leaves Stripe the 30 minutes that it wants of `CHECKOUT_TIME`. */
const REUSED_MINUTES = 25

/** What the confirmation showed her, and whether she ticked that she is an adult. */
type Confirmed = { price: number; votes: number; terms?: string; adult?: boolean }

/** Turns a confirmed order into a purchase. */
export default class Checkout {
  constructor(private order: Order) {}

  /** What she will be able to pay by. Stripe is asked only where its answer could change that. */
  async methods(): Promise<Method[]> {
    const { account: known, creditPackage, entry } = this.order
    const expiresAt = now().plus(CHECKOUT_TIME)
    const account =
      creditPackage.isFree || payments.methods.every((it) => it === 'card')
        ? known
        : await withStripeTimeLimit(() => accountToSellBy(known)).catch(ifUnavailable(known))
    return methodsFor(creditPackage.priceYen, expiresAt, entry.period, account)
  }

  /** Gives the address to go on to: Stripe's page or, with nothing to pay, her purchase's own. */
  async place({ price, votes, terms, adult }: Confirmed): Promise<string> {
    const { creditPackage, locale } = this.order
    creditPackage.requireUnchanged({ priceYen: price, votes })
    if (terms && terms !== this.order.terms?.id)
      throw new Refusal('payments.refusals.terms_changed')
    if (creditPackage.isFree) {
      const { id } = await this.#claim()
      return localizePath(`/me/purchases/${id}`, locale)
    }
    if (!adult) throw new Refusal('payments.refusals.adult').at('adult')
    return this.open()
  }

  /** Gives the address of Stripe's page. No transaction is open while Stripe is being asked. */
  open(): Promise<string> {
    return withStripeTimeLimit(async () => {
      const account = await accountToSellBy(this.order.account)
      if (account.isUnreadable) throw new StripeKeyException()
      return this.#open(account, [])
    })
  }

  /** A free package needs no payment, and is had once a period. */
  #claim(): Promise<Purchase> {
    return explainingRefusals(refusalForPurchaseRule, () =>
      db.transaction(async (trx) => {
        const purchase = await Purchase.begin(this.order, trx)
        await recordFreeClaim(this.order, trx)
        return purchase.markPaid(purchase.createdAt)
      })
    )
  }

  async #open(account: StripeAccount, finishedIds: string[]): Promise<string> {
    const purchase = await this.#findOrBegin(finishedIds)
    if (!purchase.sessionId) return this.#startSession(purchase, account)

    const settled = await settleSession(purchase.sessionId, 'checkout')
    const { state, url } = settled?.report ?? {}
    if (url && (state === 'open' || state === 'declined')) return url
    return this.#open(account, [...finishedIds, purchase.id])
  }

  /** The same order again, as from a double click or the Back button, is the same purchase. */
  #findOrBegin(finishedIds: string[]): Promise<Purchase> {
    const { buyer, entry } = this.order
    const { purchases: most, minutes } = payments.checkoutLimit
    return db.transaction(async (trx) => {
      await trx.rawQuery('select hold_gate(?), pg_advisory_xact_lock(?, ?)', [
        entry.periodId,
        LOCKS.buyer,
        buyer.id,
      ])
      const recent = await Purchase.query({ client: trx })
        .where('userId', buyer.id)
        .where('createdAt', '>', ago(Math.max(REUSED_MINUTES, minutes)).toJSDate())

      const open = recent.find((it) => this.#isRepeatOf(it) && !finishedIds.includes(it.id))
      if (open) return open.requireStillOnSale()

      // Against card testing. Counted under her lock, so it is exact however many servers there are.
      const counted = recent.filter(({ createdAt }) => createdAt > ago(minutes))
      if (counted.length >= most) throw new TooManyCheckoutsException(payments.checkoutLimit)
      return Purchase.begin(this.order, trx)
    })
  }

  #isRepeatOf(purchase: Purchase): boolean {
    const { entry, creditPackage, locale } = this.order
    const { periodId, candidateId } = entry
    const { id: packageId, votes, priceYen } = creditPackage
    const terms = { periodId, candidateId, packageId, votes, priceYen, locale }
    return (
      purchase.status === 'processing' &&
      !purchase.hasVoucher &&
      (!this.order.terms || purchase.termsVersionId === this.order.terms.id) &&
      purchase.createdAt > ago(REUSED_MINUTES) &&
      Object.entries(terms).every(([name, value]) => purchase.$attributes[name] === value)
    )
  }

  async #startSession(purchase: Purchase, account: StripeAccount): Promise<string> {
    const parameters = sessionParametersFor(
      purchase,
      this.order.entry,
      await Installation.ownId(),
      account
    )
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

function ago(minutes: number): DateTime {
  return now().minus({ minutes })
}
