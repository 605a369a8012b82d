import { DateTime } from 'luxon'
import { ApiError } from '#sandbox/stripe/api_error'
import { newId, sessionStatus, type Method, type Payment, type Step } from '#sandbox/stripe/payment'

/** The amount, currency and mode can be forced, to make a payment that does not match its order. */
export type PayOptions = Partial<Pick<Payment, 'amount' | 'currency' | 'livemode'>> & {
  method?: Exclude<Method, 'konbini'>
}

export function pay(payment: Payment, now: number, options: PayOptions = {}): Step {
  const { method = instantMethodOf(payment) ?? 'card', ...forced } = options
  const charges = [...payment.charges, { id: newId('ch'), created: now, method, paid: true }]
  return {
    payment: { ...attempt(payment, now, method), ...forced, stage: 'paid', charges },
    announces: [['checkout.session.completed', payment.order.id]],
  }
}

export function decline(payment: Payment, now: number): Step {
  const method = instantMethodOf(payment) ?? 'card'
  const charges = [...payment.charges, { id: newId('ch'), created: now, method, paid: false }]
  return { payment: { ...attempt(payment, now, method), charges }, announces: [] }
}

export function payLater(payment: Payment, now: number): Step {
  const days = payment.order.parameters.payment_method_options?.konbini?.expires_after_days ?? 3
  const lastDay = DateTime.fromSeconds(now, { zone: 'Asia/Tokyo' }).plus({ days: Number(days) })
  const voucher = { created: now, expiresAt: lastDay.endOf('day').toUnixInteger() }
  return {
    payment: { ...attempt(payment, now, 'konbini'), stage: 'waiting', voucher },
    announces: [['checkout.session.completed', payment.order.id]],
  }
}

/** The charge is dated when the voucher was issued: only the event tells when she paid. */
export function settle(payment: Payment): Step {
  requireVoucher(payment)
  const { created } = payment.voucher!
  const charge = { id: newId('py'), created, method: 'konbini', paid: true } as const
  return {
    payment: { ...payment, stage: 'paid', charges: [...payment.charges, charge] },
    announces: [['checkout.session.async_payment_succeeded', payment.order.id]],
  }
}

export function lapse(payment: Payment): Step {
  requireVoucher(payment)
  return {
    payment: { ...payment, stage: 'lapsed' },
    announces: [['checkout.session.async_payment_failed', payment.order.id]],
  }
}

export function expire(payment: Payment): Step {
  requireOpen(payment, 'expired')
  return {
    payment: { ...payment, stage: 'expired' },
    announces: [['checkout.session.expired', payment.order.id]],
  }
}

export function instantMethodOf({ order }: Payment): Method | undefined {
  return order.methods.find((method) => method !== 'konbini')
}

function attempt(payment: Payment, now: number, method: Method): Payment {
  requireOpen(payment, 'paid')
  if (!payment.order.methods.includes(method)) {
    throw new ApiError(`This Checkout Session does not offer ${method}.`)
  }
  return { ...payment, intent: payment.intent ?? { id: newId('pi'), created: now } }
}

function requireOpen(payment: Payment, verb: string): void {
  if (payment.stage === 'open') return
  throw new ApiError(
    `Only an open Checkout Session can be ${verb}. This one has a status of "${sessionStatus(payment)}".`
  )
}

function requireVoucher({ stage }: Payment): void {
  if (stage !== 'waiting') throw new ApiError('No voucher of this payment is waiting to be paid.')
}
