import { ApiError } from '#sandbox/stripe/api_error'
import {
  hasFailed,
  newId,
  openDispute,
  paidCharge,
  refundedAmount,
  withdrawnAmount,
  type Charge,
  type Dispute,
  type Payment,
  type Refund,
  type Step,
} from '#sandbox/stripe/payment'

export type RefundOptions = Partial<Pick<Refund, 'amount' | 'status' | 'reason' | 'metadata'>>
export type DisputeOptions = {
  inquiry?: boolean
  amount?: number
  prevented?: Dispute['prevention']
}

/** With less `available` than it needs, a card's refund waits and any other fails. */
export function refund(
  payment: Payment,
  now: number,
  options: RefundOptions = {},
  available = Infinity
): Step {
  const charge = requireCharge(payment)
  const left = payment.amount - refundedAmount(payment)
  if (withdrawnAmount(payment) > 0) {
    throw new ApiError(`Charge ${charge.id} has been charged back, so it cannot be refunded.`, {
      code: 'charge_disputed',
    })
  }
  if (left === 0) {
    throw new ApiError(`Charge ${charge.id} has already been refunded.`, {
      code: 'charge_already_refunded',
    })
  }

  const { amount = left, status = charge.method === 'konbini' ? 'requires_action' : 'succeeded' } =
    options
  requireAmount(amount, left)
  const made: Refund = { ...options, id: newId('re'), created: now, amount, status }
  if (amount > available) {
    made.isUnfunded = true
    made.status = charge.method === 'card' ? 'pending' : 'failed'
    made.failureReason = 'insufficient_funds'
  }
  return {
    payment: { ...payment, refunds: [...payment.refunds, made] },
    announces: [
      ['refund.created', made.id],
      hasFailed(made) ? ['refund.failed', made.id] : ['charge.refunded', charge.id],
    ],
  }
}

/** A refund that has succeeded can still fail, which returns its money to the shop. */
export function endRefund(
  payment: Payment,
  id: string,
  status: 'succeeded' | 'failed' | 'canceled',
  failureReason?: string
): Step {
  const before = payment.refunds.find((it) => it.id === id)
  if (!before) throw ApiError.missing('refund', id)
  if (hasFailed(before) || before.status === status) {
    throw new ApiError(`Refund ${id} has already ${before.status}.`)
  }
  const after: Refund =
    status === 'succeeded'
      ? { ...before, status, isUnfunded: false, failureReason: undefined }
      : { ...before, status, failureReason: failureReason ?? before.failureReason }
  const refunds = payment.refunds.map((it) => (it === before ? after : it))
  const announces: Step['announces'] = [['refund.updated', id]]
  if (status === 'failed') announces.push(['refund.failed', id])
  return { payment: { ...payment, refunds }, announces }
}

/** The card's issuer reports it stolen, ahead of any chargeback. */
export function warnOfFraud(payment: Payment, now: number): Step {
  if (paidCharge(payment)?.method !== 'card' || payment.fraudWarning) {
    throw new ApiError('Only a card payment gets an early fraud warning, and only one.')
  }
  const fraudWarning = { id: newId('issfr'), created: now }
  return {
    payment: { ...payment, fraudWarning },
    announces: [['radar.early_fraud_warning.created', fraudWarning.id]],
  }
}

export function dispute(payment: Payment, now: number, options: DisputeOptions = {}): Step {
  if (!isDisputable(payment)) {
    throw new ApiError('Only a card payment with no open or lost dispute can be disputed.')
  }
  const { inquiry, amount = payment.amount - refundedAmount(payment) || payment.amount } = options
  requireAmount(amount, payment.amount)
  if (options.prevented) return prevent(payment, now, amount, options.prevented)

  const status = inquiry ? 'warning_needs_response' : 'needs_response'
  const made: Dispute = { id: newId('du'), created: now, amount, status }
  const announces: Step['announces'] = [['charge.dispute.created', made.id]]
  if (!inquiry) announces.push(['charge.dispute.funds_withdrawn', made.id])
  return { payment: { ...payment, disputes: [...payment.disputes, made] }, announces }
}

export function escalate(payment: Payment): Step {
  if (openDispute(payment)?.status !== 'warning_needs_response') {
    throw new ApiError('This payment has no open inquiry.')
  }
  return moveDispute(payment, 'needs_response', ['updated', 'funds_withdrawn'])
}

export function closeDispute(payment: Payment, outcome: 'won' | 'lost'): Step {
  const open = openDispute(payment)
  if (!open) throw new ApiError('This payment has no open dispute.')
  if (open.status !== 'needs_response') return moveDispute(payment, 'warning_closed', ['closed'])
  if (outcome === 'won') return moveDispute(payment, 'won', ['closed', 'funds_reinstated'])
  return moveDispute(payment, 'lost', ['closed'])
}

export function isDisputable(payment: Payment): boolean {
  return (
    paidCharge(payment)?.method === 'card' && !openDispute(payment) && !withdrawnAmount(payment)
  )
}

function prevent(
  payment: Payment,
  now: number,
  amount: number,
  prevention: Dispute['prevention']
): Step {
  const made: Dispute = { id: newId('du'), created: now, amount, status: 'prevented', prevention }
  const first =
    prevention === 'refund' ? refund(payment, now, { amount }) : { payment, announces: [] }
  return {
    payment: { ...first.payment, disputes: [...payment.disputes, made] },
    announces: [['charge.dispute.created', made.id], ...first.announces],
  }
}

function moveDispute(
  payment: Payment,
  status: Dispute['status'],
  events: ('updated' | 'closed' | 'funds_withdrawn' | 'funds_reinstated')[]
): Step {
  const open = openDispute(payment)!
  const disputes = payment.disputes.map((it) => (it === open ? { ...it, status } : it))
  return {
    payment: { ...payment, disputes },
    announces: events.map((event) => [`charge.dispute.${event}`, open.id]),
  }
}

function requireCharge(payment: Payment): Charge {
  const charge = paidCharge(payment)
  if (!charge) throw new ApiError('This payment has no successful charge to refund.')
  return charge
}

function requireAmount(amount: number, most: number): void {
  if (Number.isInteger(amount) && amount >= 1 && amount <= most) return
  throw new ApiError(`The amount must be a whole number from ¥1 to ¥${most}.`, { param: 'amount' })
}
