import { hash } from 'node:crypto'
import type Stripe from 'stripe'
import {
  paidCharge,
  type Charge,
  type Dispute,
  type Payment,
  type Refund,
} from '#sandbox/stripe/payment'

export type Category =
  | 'charge'
  | 'refund'
  | 'refund_failure'
  | 'dispute'
  | 'dispute_reversal'
  | 'payout'
  | 'payout_reversal'
  | 'topup'
  | 'fee'

/** A change of the balance by `amount - fee - tax`, where `tax` is the tax on the fee. */
export type Movement = {
  id: string
  type: Stripe.BalanceTransaction.Type
  category: Category
  source: string | null
  amount: number
  currency: string
  fee: number
  tax: number
  created: number
  availableOn: number
}

type Change = Pick<Movement, 'type' | 'category' | 'amount'> &
  Partial<Pick<Movement, 'fee' | 'tax' | 'availableOn'>> & { source: string }

/** The sandbox's own prices. Only the fees of methods other than cards are taxed. */
const FEE_RATES = { card: 0.036, paypay: 0.0398, konbini: 0.036 }
const LEAST_KONBINI_FEE = 120
const DISPUTE_FEE = 1500

export function movementId(category: Category, source: string): string {
  return `txn_${hash('md5', `${category} ${source}`)}`
}

export function netOf({ amount, fee, tax }: Movement): number {
  return amount - fee - tax
}

/** A movement in yen that is available at once, unless `change` says otherwise. */
export function movementOf(change: Change, created: number, currency = 'jpy'): Movement {
  const id = movementId(change.category, change.source)
  return { id, currency, created, availableOn: created, fee: 0, tax: 0, ...change }
}

/** Every change of the balance that a payment has caused. `availableOn` is of its charge. */
export function changesOf(payment: Payment, availableOn: number): Change[] {
  const charge = paidCharge(payment)
  if (!charge) return []
  const { amount } = payment
  const type = charge.method === 'card' ? 'charge' : 'payment'
  return [
    { type, category: 'charge', source: charge.id, amount, availableOn, ...feeOf(charge, amount) },
    ...payment.refunds.flatMap((refund) => changesOfRefund(refund, charge)),
    ...payment.disputes.flatMap(changesOfDispute),
  ]
}

function feeOf({ method }: Charge, amount: number): Pick<Movement, 'fee' | 'tax'> {
  const least = method === 'konbini' ? LEAST_KONBINI_FEE : 0
  const fee = Math.max(least, Math.round(amount * FEE_RATES[method]))
  return { fee, tax: method === 'card' ? 0 : Math.round(fee / 10) }
}

function changesOfRefund(refund: Refund, { method }: Charge): Change[] {
  const { id: source, amount, status, isUnfunded } = refund
  if (isUnfunded) return []
  const type = method === 'card' ? 'refund' : 'payment_refund'
  const drawn: Change = { type, category: 'refund', source, amount: -amount }
  if (status !== 'failed' && status !== 'canceled') return [drawn]
  return [drawn, { type: 'refund_failure', category: 'refund_failure', source, amount }]
}

function changesOfDispute({ id: source, amount, status, prevention }: Dispute): Change[] {
  const withdrawn: Change = { type: 'adjustment', category: 'dispute', source, amount: -amount }
  if (status === 'prevented') return prevention === 'resolution' ? [withdrawn] : []
  if (status.startsWith('warning_')) return []
  const chargeback = { ...withdrawn, fee: DISPUTE_FEE }
  if (status !== 'won') return [chargeback]
  return [chargeback, { type: 'adjustment', category: 'dispute_reversal', source, amount }]
}
