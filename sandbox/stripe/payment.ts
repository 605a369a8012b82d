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
  status: 'pending' | 'requires_action' | 'succeeded' | 'failed' | 'canceled'
  /** The balance has not covered it, so it has drawn nothing. */
  isUnfunded?: boolean
  failureReason?: string
  reason?: string
  metadata?: Record<string, string>
}

export type Dispute = {
  id: string
  created: number
  amount: number
  status:
    'warning_needs_response' | 'warning_closed' | 'needs_response' | 'won' | 'lost' | 'prevented'
  /** A `resolution` takes the money itself, and a `refund` is a resolution that makes a Refund. */
  prevention?: 'block' | 'resolution' | 'refund'
}

/** Stripe reports an unpaid voucher late, since a slip printed in time can still be paid. */
const VOUCHER_GRACE_SECONDS = 3600

/** How long a refund waits for the balance, or for her bank details, before it fails. */
const REFUND_WAIT_SECONDS = 45 * 86_400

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
  fraudWarning?: { id: string; created: number }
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
  return refunds.reduce((sum, refund) => sum + (hasFailed(refund) ? 0 : refund.amount), 0)
}

export function hasFailed({ status }: Refund): boolean {
  return status === 'failed' || status === 'canceled'
}

/** The oldest refund that waits for the balance or for the buyer. */
export function waitingRefund({ refunds }: Payment): Refund | undefined {
  return refunds.find((it) => it.status === 'requires_action' || awaitsFunds(it))
}

export function awaitsFunds({ status, isUnfunded }: Refund): boolean {
  return status === 'pending' && Boolean(isUnfunded)
}

export function openDispute({ disputes }: Payment): Dispute | undefined {
  return disputes.find(({ status }) => status.endsWith('needs_response'))
}

/** What chargebacks and resolutions have taken. An inquiry or a block takes nothing. */
export function withdrawnAmount({ disputes }: Payment): number {
  return disputes
    .filter(
      (it) => ['needs_response', 'lost'].includes(it.status) || it.prevention === 'resolution'
    )
    .reduce((sum, { amount }) => sum + amount, 0)
}

/** Before fees. */
export function heldAmount(payment: Payment): number {
  if (payment.stage !== 'paid') return 0
  return payment.amount - refundedAmount(payment) - withdrawnAmount(payment)
}

/** When something of the payment ends by itself, if nobody acts. */
export function deadlineOf(payment: Payment): number | undefined {
  const { stage, order, voucher } = payment
  if (stage === 'open') return order.expiresAt
  if (stage === 'waiting') return voucher!.expiresAt + 1 + VOUCHER_GRACE_SECONDS
  const refund = waitingRefund(payment)
  return refund && refund.created + REFUND_WAIT_SECONDS
}

export function sessionStatus({ stage }: Payment): 'open' | 'expired' | 'complete' {
  return stage === 'open' || stage === 'expired' ? stage : 'complete'
}
