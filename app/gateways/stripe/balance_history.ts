import { DateTime } from 'luxon'
import type Stripe from 'stripe'
import { askingStripe, idOf, IN_THE_BACKGROUND, pagesSince } from '#gateways/stripe/client'

/** A change of the account's balance by `amount` less `fee`. */
export type ReportedTransaction = {
  id: string
  category: string
  sourceId: string | null
  paymentId: string | null
  amount: number
  fee: number
  feeTax: number
  madeAt: DateTime
}

export type ReportedPayout = {
  id: string
  amount: number
  status: string
  /** Whether Stripe can say what is in it. */
  contents: 'completed' | 'in_progress' | 'not_applicable'
  madeAt: DateTime
  arrivesOn: string
}

/** The account's transactions in yen, a page at a time: those since a time, or those of a payout. */
export async function* transactionPages(
  which: { since: DateTime } | { payout: string }
): AsyncGenerator<ReportedTransaction[]> {
  const filter = 'since' in which ? pagesSince(which.since) : { ...pagesSince(), ...which }
  const query = { ...filter, currency: 'jpy', expand: ['data.source'] }
  let page: Stripe.ApiList<Stripe.BalanceTransaction> | undefined
  do {
    const next = { ...query, starting_after: page?.data.at(-1)!.id }
    page = await askingStripe((stripe) => stripe.balanceTransactions.list(next, IN_THE_BACKGROUND))
    yield page.data.map(transactionOf)
  } while (page.has_more)
}

export function payoutsSince(since: DateTime): Promise<ReportedPayout[]> {
  return askingStripe(async (stripe) => {
    const all = await Array.fromAsync(stripe.payouts.list(pagesSince(since), IN_THE_BACKGROUND))
    return all.filter(({ currency }) => currency === 'jpy').map(payoutOf)
  })
}

function transactionOf(transaction: Stripe.BalanceTransaction): ReportedTransaction {
  const { id, amount, fee, source, created, fee_details: fees } = transaction
  // A charge, a refund and a dispute each name their payment.
  const named = (source as Partial<Stripe.Refund> | null)?.payment_intent
  return {
    ...{ id, amount, fee },
    category: transaction.reporting_category,
    sourceId: idOf(source) ?? null,
    paymentId: idOf(named ?? null) ?? null,
    feeTax: fees.reduce((sum, it) => sum + (it.type === 'tax' ? it.amount : 0), 0),
    madeAt: DateTime.fromSeconds(created),
  }
}

function payoutOf(payout: Stripe.Payout): ReportedPayout {
  const { id, amount, status, created, arrival_date: arrival } = payout
  return {
    ...{ id, amount, status },
    contents: payout.reconciliation_status as ReportedPayout['contents'],
    madeAt: DateTime.fromSeconds(created),
    // The bank's day, whatever the contest's zone.
    arrivesOn: DateTime.fromSeconds(arrival, { zone: 'Asia/Tokyo' }).toISODate()!,
  }
}
