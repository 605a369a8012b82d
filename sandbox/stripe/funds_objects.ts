import type Stripe from 'stripe'
import type { Account } from '#sandbox/stripe/account'
import { movementId, netOf, type Category } from '#sandbox/stripe/movements'
import type { Played } from '#sandbox/stripe/objects'

export function balanceTransactionOf(account: Account, id: string): Stripe.BalanceTransaction {
  const movement = account.funds.movements.get(id)!
  const { amount, availableOn, category, created, currency, fee, source, tax, type } = movement
  const fees = [
    { type: 'stripe_fee', amount: fee, description: 'Stripe fees' },
    { type: 'tax', amount: tax, description: 'Consumption tax' },
  ]
  return {
    id,
    object: 'balance_transaction',
    amount,
    available_on: availableOn,
    balance_type: 'payments',
    created,
    currency,
    description: null,
    exchange_rate: null,
    fee: fee + tax,
    fee_details: fees
      .filter((it) => it.amount)
      .map((it) => ({ ...it, currency, application: null })),
    net: netOf(movement),
    reporting_category: category,
    source,
    status: availableOn <= account.now ? 'available' : 'pending',
    type,
  }
}

export function payoutOf(account: Account, id: string): Played<Stripe.Payout> {
  const payout = account.funds.payouts.get(id)!
  return {
    ...payout,
    object: 'payout',
    arrival_date: payout.created,
    automatic: true,
    balance_transaction: transactionIdOf(account, 'payout', id),
    currency: 'jpy',
    description: 'STRIPE PAYOUT',
    failure_balance_transaction: transactionIdOf(account, 'payout_reversal', id),
    failure_code: payout.status === 'failed' ? 'account_closed' : null,
    livemode: false,
    metadata: {},
    method: 'standard',
    reconciliation_status: 'completed',
    source_type: 'card',
    type: 'bank_account',
  }
}

/** Null where this source has made no such movement. */
export function transactionIdOf(
  account: Account,
  category: Category,
  source: string
): string | null {
  const id = movementId(category, source)
  return account.funds.movements.has(id) ? id : null
}
