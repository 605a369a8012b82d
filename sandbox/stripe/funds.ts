import { ApiError } from '#sandbox/stripe/api_error'
import { movementOf, netOf, type Movement } from '#sandbox/stripe/movements'
import { newId } from '#sandbox/stripe/payment'

export type Payout = { id: string; created: number; amount: number; status: 'paid' | 'failed' }

/** A change of the balance that belongs to no payment. `covers` names what a payout pays out. */
export type FundsStep = { movement: Movement; payout?: Payout; covers?: string[] }

/** The account's balance, as the sum of its movements, and the payouts that empty it. */
export class Funds {
  readonly movements = new Map<string, Movement>()
  readonly payouts = new Map<string, Payout>()
  /** The payout that each movement went out in. */
  readonly paidOutIn = new Map<string, string>()

  balanceAt(now: number): { available: number; pending: number } {
    const balance = { available: 0, pending: 0 }
    for (const movement of this.movements.values()) {
      if (movement.currency !== 'jpy') continue
      balance[movement.availableOn <= now ? 'available' : 'pending'] += netOf(movement)
    }
    return balance
  }

  /** An automatic payout: all that is available and has not been paid out. */
  payOut(now: number): FundsStep {
    const due = [...this.movements.values()].filter(
      (it) => it.currency === 'jpy' && it.availableOn <= now && !this.paidOutIn.has(it.id)
    )
    const amount = due.reduce((sum, movement) => sum + netOf(movement), 0)
    if (amount <= 0) {
      throw new ApiError('Nothing is available to pay out.', { code: 'balance_insufficient' })
    }
    const payout: Payout = { id: newId('po'), created: now, amount, status: 'paid' }
    const movement = movementOf(
      { type: 'payout', category: 'payout', source: payout.id, amount: -amount },
      now
    )
    return { movement, payout, covers: [...due, movement].map(({ id }) => id) }
  }

  /** The bank sends it back, and the money goes out with the next. */
  failPayout(id: string, now: number): FundsStep {
    const payout = this.payouts.get(id)
    if (payout?.status !== 'paid') throw ApiError.missing('paid payout', id)
    const movement = movementOf(
      { type: 'payout_failure', category: 'payout_reversal', source: id, amount: payout.amount },
      now
    )
    return { movement, payout: { ...payout, status: 'failed' } }
  }

  apply({ movement, payout, covers = [] }: FundsStep): void {
    this.movements.set(movement.id, movement)
    if (payout) this.payouts.set(payout.id, payout)
    for (const id of covers) this.paidOutIn.set(id, payout!.id)
  }

  clear(): void {
    for (const map of [this.movements, this.payouts, this.paidOutIn]) map.clear()
  }
}

/** Money from the shop's bank, or a fee of Stripe's that belongs to no payment. */
export function adjustment(category: 'topup' | 'fee', yen: number, now: number): FundsStep {
  if (!Number.isInteger(yen) || yen < 1) throw new ApiError('Give a whole number of yen.')
  const change =
    category === 'fee'
      ? ({ type: 'stripe_fee', amount: -yen } as const)
      : ({ type: 'topup', amount: yen } as const)
  const movement = movementOf({ ...change, category, source: newId(category) }, now)
  return { movement: { ...movement, source: null } }
}
