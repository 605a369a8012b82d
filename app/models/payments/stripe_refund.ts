import { StripeRefundSchema } from '#database/schema'
import type { RefundStatus, ReportedRefund } from '#models/payments/checkout_report'
import type { Transaction } from '#support/database/transaction'
import { now } from '#support/time/clock'

/** One refund that Stripe made. The buyer has the money only while it is `succeeded`. */
export default class StripeRefund extends StripeRefundSchema {
  static selfAssignPrimaryKey = true

  declare status: RefundStatus

  /** Makes a payment's records say what Stripe reports. The caller holds the payment's lock. */
  static async mirror(paymentId: string, all: ReportedRefund[], trx: Transaction): Promise<void> {
    const known = await this.query({ client: trx }).where({ paymentId })
    for (const { id, amount, status, reason, createdAt } of all) {
      const refund =
        known.find((it) => it.id === id) ??
        new StripeRefund().useTransaction(trx).merge({ id, paymentId, amount, createdAt })
      if (status === 'succeeded') refund.succeededAt ??= now()
      if (status === 'failed') refund.failedAt ??= now()
      await refund.merge({ status, reason }).save()
    }
    for (const refund of known) {
      if (!all.some(({ id }) => id === refund.id)) await refund.delete()
    }
  }
}
