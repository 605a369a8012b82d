import { randomUUID } from 'node:crypto'
import type Stripe from 'stripe'
import type { SessionParameters } from '#sandbox/stripe/api/session_parameters'

export type Method = 'card' | 'paypay' | 'konbini'

/** What the shop asked for. Times here and below are epoch seconds. */
export type Order = {
  id: string
  created: number
  expiresAt: number
  methods: Method[]
  parameters: SessionParameters
}

export type Charge = { id: string; created: number; method: Method; paid: boolean }

export type Refund = {
  id: string
  created: number
  amount: number
  status: 'pending' | 'requires_action' | 'succeeded' | 'failed'
  reason?: string
  metadata?: Record<string, string>
}

export type Dispute = {
  id: string
  created: number
  amount: number
  status: 'warning_needs_response' | 'warning_closed' | 'needs_response' | 'won' | 'lost'
}

/**
 * One checkout and all that followed from it. Stripe's objects are drawn from this record, which is
 * replaced and never changed, so an event keeps its frozen payload by holding on to one.
 */
export type Payment = Readonly<{
  order: Order
  stage: 'open' | 'expired' | 'waiting' | 'lapsed' | 'paid'
  amount: number
  currency: string
  livemode: boolean
  intent?: { id: string; created: number }
  voucher?: { created: number; expiresAt: number }
  charges: Charge[]
  refunds: Refund[]
  disputes: Dispute[]
}>

/** A payment's next state, and the events that announce it with the id of each one's object. */
export type Step = { payment: Payment; announces: [Stripe.Event.Type, string][] }

export function newId(prefix: string): string {
  return `${prefix}_${randomUUID().replaceAll('-', '')}`
}

export function paidCharge(payment: Payment): Charge | undefined {
  return payment.charges.find((charge) => charge.paid)
}

export function refundedAmount({ refunds }: Payment): number {
  return refunds.reduce((sum, { status, amount }) => sum + (status === 'failed' ? 0 : amount), 0)
}

export function openDispute({ disputes }: Payment): Dispute | undefined {
  return disputes.find(({ status }) => status.endsWith('needs_response'))
}

/** What chargebacks have taken. An inquiry takes nothing. */
export function withdrawnAmount({ disputes }: Payment): number {
  return disputes
    .filter(({ status }) => status === 'needs_response' || status === 'lost')
    .reduce((sum, { amount }) => sum + amount, 0)
}

/** The sandbox charges no fees. */
export function heldAmount(payment: Payment): number {
  if (payment.stage !== 'paid') return 0
  return payment.amount - refundedAmount(payment) - withdrawnAmount(payment)
}

/** When the payment ends by itself, if nobody acts. */
export function deadlineOf({ stage, order, voucher }: Payment): number | undefined {
  if (stage === 'open') return order.expiresAt
  return stage === 'waiting' ? voucher!.expiresAt + 1 : undefined
}

export function sessionStatus({ stage }: Payment): 'open' | 'expired' | 'complete' {
  return stage === 'open' || stage === 'expired' ? stage : 'complete'
}
