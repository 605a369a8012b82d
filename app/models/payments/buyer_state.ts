import type Purchase from '#models/payments/purchase'
import type { State } from '#models/payments/purchase_money'
import { now } from '#support/time/clock'

export type BuyerState = State | 'unpaid' | 'voucher' | 'do_not_pay' | 'withdrawn'

/** The state of its money, told more finely where she has something to do or to leave undone. */
export function buyerStateOf(purchase: Purchase): BuyerState {
  const { status, hasVoucher, money, period, periodId, candidate } = purchase
  const { isWithdrawn } = candidate.entries.find((entry) => entry.periodId === periodId)!
  if (status === 'succeeded' && isWithdrawn) return 'withdrawn'
  if (status !== 'processing') return money.state
  if (!hasVoucher) return 'unpaid'
  return isWithdrawn || period.closesAt <= now() ? 'do_not_pay' : 'voucher'
}
