import db from '@adonisjs/lucid/services/db'
import {
  refundTotalsOf,
  type CheckoutReport,
  type ReportedPayment,
} from '#models/payments/checkout_report'
import Payment, { type Problem } from '#models/payments/payment'
import Purchase from '#models/payments/purchase'
import type { Status } from '#models/payments/purchase_status'
import StripeRefund from '#models/payments/stripe_refund'
import { UUID } from '#support/database/ids'
import { lockUntilCommit } from '#support/database/locks'
import type { Transaction } from '#support/database/transaction'
import { now } from '#support/time/clock'

export type Settled = {
  report?: CheckoutReport
  purchase: Purchase | null
  payment: Payment | null
  statusBefore?: Status
  hasChanged: boolean
}

/**
 * The one way in for news from Stripe. It brings a purchase, its votes and its payment in line with
 * a report in one transaction, so the outcome depends on what Stripe holds and never on which
 * source spoke, how often, or in what order.
 */
export default class Settlement {
  #hasMoneyMoved = false

  constructor(
    private report: CheckoutReport,
    private source: string,
    private trx?: Transaction
  ) {}

  run(): Promise<Settled> {
    const { report } = this
    return (this.trx ?? db).transaction(async (trx) => {
      const purchase = await this.#lockPurchase(trx)
      const statusBefore = purchase?.status
      const payment = report.payment ? await this.#record(report.payment, purchase, trx) : null

      if (purchase?.sessionId === report.sessionId) {
        await (payment ? this.#followPayment(purchase, payment) : this.#followCheckout(purchase))
      }
      const hasChanged = this.#hasMoneyMoved || purchase?.status !== statusBefore
      return { report, purchase, payment, statusBefore, hasChanged }
    })
  }

  async #lockPurchase(trx: Transaction): Promise<Purchase | null> {
    const { namedIds, sessionId } = this.report
    const id = namedIds.purchase_id ?? ''
    const purchase = UUID.test(id) ? await Purchase.lock(id, trx) : null
    if (!purchase) return null

    purchase.source = this.source
    if (!purchase.sessionId && !purchase.isFree) await purchase.merge({ sessionId }).save()
    return purchase
  }

  async #record(
    reported: ReportedPayment,
    purchase: Purchase | null,
    trx: Transaction
  ): Promise<Payment> {
    const { sessionId, namedIds, reading } = this.report
    const { id, amount, currency, method, paidAt } = reported
    const { refunds, chargeback, lostAmount, disputeTransactions } = reported

    // A payment with no purchase has no row to lock until it is first recorded.
    await lockUntilCommit(trx, 'payment', id)
    const payment =
      (await Payment.query({ client: trx }).where('id', id).forUpdate().first()) ??
      new Payment().useTransaction(trx).merge({
        ...{ id, sessionId, namedIds, amount, currency, method, paidAt },
        purchaseId: purchase?.id ?? null,
        problem: this.#problemWith(reported, purchase),
        repaidAmount: 0,
      })
    if (payment.$isPersisted && payment.reading > reading) return payment

    const hasRefunds = Boolean(payment.refundStatus) || refunds.length > 0
    payment.merge({ ...refundTotalsOf(refunds), chargeback, lostAmount })
    this.#hasMoneyMoved = payment.$isDirty
    if (payment.balance === 0) payment.refundError = null
    if (payment.balance === 0 || chargeback === 'lost') payment.refundWantedAt = null
    await payment.merge({ reading, disputeTransactions }).save()
    if (hasRefunds) await StripeRefund.mirror(id, refunds, trx)
    return payment
  }

  #problemWith(payment: ReportedPayment, purchase: Purchase | null): Problem | null {
    if (!purchase) return 'no_purchase'
    if (!payment.isInOurMode) return 'wrong_mode'
    if (purchase.sessionId !== this.report.sessionId) return 'wrong_session'
    if (payment.currency !== 'jpy') return 'wrong_currency'
    return payment.amount === purchase.priceYen ? null : 'wrong_amount'
  }

  async #followCheckout(purchase: Purchase): Promise<void> {
    const { state } = this.report
    if (state === 'voucher') await purchase.merge({ hasVoucher: true }).save()
    if (state === 'expired' || state === 'unpaid') await purchase.markFailed(state)
  }

  async #followPayment(purchase: Purchase, payment: Payment): Promise<void> {
    if (payment.problem) return purchase.markFailed('mismatch')

    // Even when it is already refunded, so that late news leaves the same records as timely news.
    if (!purchase.paidAt) {
      await purchase.merge({ paymentIntentId: payment.id }).markPaid(payment.paidAt)
      if (purchase.refundCause && !payment.isReversed) {
        await payment.merge({ refundWantedAt: now() }).save()
      }
    }
    await purchase.merge({ status: this.#statusOf(purchase, payment) }).save()
  }

  #statusOf(purchase: Purchase, payment: Payment): Status {
    if (purchase.status === 'refunded' || payment.isReversed) return 'refunded'
    if (payment.chargeback === 'open') return 'disputed'
    return purchase.refundCause ? 'refund_due' : 'succeeded'
  }
}
