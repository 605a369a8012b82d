import type { DateTime } from 'luxon'
import type { ModelQueryBuilderContract } from '@adonisjs/lucid/types/model'
import Payment from '#models/payments/payment'
import Purchase from '#models/payments/purchase'
import type { State } from '#models/payments/purchase_money'
import type Secrecy from '#queries/admin/secrecy'
import { searchVoters } from '#queries/admin/voters'
import { UUID } from '#support/database/ids'
import { now } from '#support/time/clock'

type Purchases = ModelQueryBuilderContract<typeof Purchase>

export type Filters = {
  q?: string
  status?: State | 'stuck'
  candidate?: number
  period?: number
  voter?: number
  from?: DateTime | null
  to?: DateTime | null
}

/** Long enough for a webhook and a round of reconciliation to have come. */
const GRACE = { minutes: 30 }

const STRIPE_ID = /^(pi|cs)_[\w-]+$/

/** Still processing well after its checkout expired or, with a voucher, after voting closed. */
export function stuckPurchases(): Purchases {
  return Purchase.query()
    .where('status', 'processing')
    .whereRaw(
      `case when has_voucher then (select closes_at(period) from voting_periods period where period.id = period_id)
       else expires_at end < ?`,
      [now().minus(GRACE).toJSDate()]
    )
}

export default class PurchaseSearch {
  #text: string

  constructor(
    private filters: Filters,
    private secrecy: Secrecy
  ) {
    this.#text = filters.q?.normalize('NFKC').trim() ?? ''
  }

  /** Newest first. */
  page(limit: number, offset: number): Promise<Purchase[]> {
    const { status, candidate, period, voter, from, to } = this.filters
    const query = status === 'stuck' ? stuckPurchases() : Purchase.query()
    if (status && status !== 'stuck') this.#matchState(query, status)
    if (candidate) {
      query.where('candidateId', candidate)
      query.whereNotIn('periodId', this.secrecy.periodsHiding(candidate))
    }
    if (period) query.where('periodId', period)
    if (voter) query.where('userId', voter)
    if (from) query.where('createdAt', '>=', from.toJSDate())
    if (to) query.where('createdAt', '<', to.plus(1000).toJSDate())
    if (this.#text) this.#matchText(query)

    return query
      .orderBy('createdAt', 'desc')
      .orderBy('id', 'desc')
      .limit(limit)
      .offset(offset)
      .preload('buyer')
      .preload('candidate')
      .preload('money')
      .exec()
  }

  /** The payment with the Stripe id that was typed. It may have no purchase to be found by. */
  async payment(): Promise<Payment | null> {
    if (!STRIPE_ID.test(this.#text)) return null
    return Payment.findBy(this.#text.startsWith('pi_') ? 'id' : 'sessionId', this.#text)
  }

  /** Most purchases are in a state that is also their status, which is far quicker to ask. */
  #matchState(query: Purchases, state: State): void {
    const plain = ['processing', 'succeeded']
    if (plain.includes(state)) query.where('status', state)
    else query.whereNotIn('status', plain).whereHas('money', (money) => money.where({ state }))
  }

  #matchText(query: Purchases): void {
    const text = this.#text
    if (UUID.test(text.toLowerCase())) {
      query.where('id', text)
    } else if (STRIPE_ID.test(text)) {
      query.where(text.startsWith('pi_') ? 'paymentIntentId' : 'sessionId', text)
    } else {
      // Found first, or PostgreSQL would look up the buyer of every purchase in turn.
      query.withMaterialized('buyers', searchVoters({ q: text }).clearSelect().select('id'))
      query.whereRaw('user_id in (select id from buyers)')
    }
  }
}
