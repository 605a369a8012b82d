import type { Sheet } from '#queries/admin/exports/sheet'
import Journal from '#queries/books/journal'
import { allRows, itemised, PARTS, payoutsWithin } from '#queries/books/payouts'

const TIME = 'yyyy-MM-dd HH:mm:ss'

/** It holds nothing that can be renamed, so a past month's file is the same whenever it is taken. */
export const journalSheet: Sheet = {
  columns: [
    'entry_id',
    'booked_on',
    'happened_at',
    'kind',
    'amount',
    'tax_rate',
    'tax',
    'before_tax',
    'purchase_id',
    'payment_id',
    'reference',
  ],

  async *rows({ periodId, range, i18n }) {
    const journal = await Journal.of(range, periodId)
    for await (const row of journal.all()) {
      yield [
        row.id,
        row.bookedAt.toISODate(),
        row.happenedAt.toFormat(TIME),
        i18n.t(`books.kinds.${row.kind}`),
        row.amount,
        row.taxRatePercent,
        row.tax,
        row.amount - row.tax,
        row.purchaseId,
        row.paymentId,
        row.reference,
      ]
    }
  },
}

export const payoutsSheet: Sheet = {
  columns: ['payout_id', 'arrives_on', 'status', ...PARTS, 'paid_out'],

  async *rows({ range, i18n }) {
    const payouts = await itemised(await payoutsWithin(range))
    for (const { payout, parts } of payouts.reverse()) {
      const status = i18n.t(`books.statuses.${payout.status}`, {}, payout.status)
      yield [payout.id, payout.arrivesOn, status, ...PARTS.map((it) => parts?.[it]), payout.amount]
    }
  },
}

export const payoutRowsSheet: Sheet = {
  columns: [
    'payout_id',
    'arrives_on',
    'happened_at',
    'kind',
    'amount',
    'fees',
    'after_fees',
    'purchase_id',
    'payment_id',
    'reference',
  ],

  async *rows({ range, i18n }) {
    const payouts = await payoutsWithin(range)
    for (const payout of payouts.reverse()) {
      for await (const { id, madeAt, kind, amount, fee, purchaseId, paymentId } of allRows(
        payout
      )) {
        const what = [madeAt.toFormat(TIME), i18n.t(`books.kinds.${kind}`)]
        yield [
          payout.id,
          payout.arrivesOn,
          ...what,
          amount,
          0 - fee,
          amount - fee,
          purchaseId,
          paymentId,
          id,
        ]
      }
    }
  },
}
