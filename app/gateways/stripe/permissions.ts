import type Stripe from 'stripe'
import { askingStripe, isKeyRefusal, isRejection } from '#gateways/stripe/client'

export type Permission = {
  name: string
  /** What is lost without it. */
  neededFor: string
  /** `reading` a payment back stops all sales, `trading` fails one kind of act, and the rest is `extra`. */
  rank: 'reading' | 'trading' | 'extra'
  /** Changes nothing: a write names an object that does not exist. */
  attempt(stripe: Stripe): Promise<unknown>
}

const ONE = { limit: 1 }
const READING = { neededFor: 'casting paid votes', rank: 'reading' } as const

/** All that a restricted key needs. */
export const PERMISSIONS: Permission[] = [
  { name: 'Checkout Sessions (read)', ...READING, attempt: (it) => it.checkout.sessions.list(ONE) },
  { name: 'Payment Intents (read)', ...READING, attempt: (it) => it.paymentIntents.list(ONE) },
  { name: 'Charges (read)', ...READING, attempt: (it) => it.charges.list(ONE) },
  { name: 'Refunds (read)', ...READING, attempt: (it) => it.refunds.list(ONE) },
  { name: 'Disputes (read)', ...READING, attempt: (it) => it.disputes.list(ONE) },
  { name: 'Events (read)', ...READING, attempt: (it) => it.events.list(ONE) },
  {
    name: 'Checkout Sessions (write)',
    neededFor: 'selling',
    rank: 'trading',
    attempt: (it) => it.checkout.sessions.expire('cs_permission_check'),
  },
  {
    name: 'Refunds (write)',
    neededFor: 'refunding',
    rank: 'trading',
    attempt: (it) => it.refunds.create({ payment_intent: 'pi_permission_check' }),
  },
  extra('Account (read)', 'offering only active payment methods', (it) =>
    it.accounts.retrieveCurrent()
  ),
  extra('Balance (read)', 'the warning before a bulk refund', (it) => it.balance.retrieve()),
  extra('Balance Transactions and their Sources (read)', "the journal's fees", (it) =>
    it.balanceTransactions.list({ ...ONE, expand: ['data.source'] })
  ),
  extra('Payouts (read)', 'the payouts page', (it) => it.payouts.list(ONE)),
  extra('Early Fraud Warnings (read)', 'finding missed fraud warnings', (it) =>
    it.radar.earlyFraudWarnings.list(ONE)
  ),
  extra('Webhook Endpoints (read)', 'checking the endpoint', (it) => it.webhookEndpoints.list(ONE)),
]

/** Those of `permissions` that Stripe refuses our key. */
export function missingAmong(permissions: Permission[]): Promise<Permission[]> {
  return askingStripe(async (stripe) => {
    const refused = await Promise.all(permissions.map((it) => isRefused(it, stripe)))
    return permissions.filter((_, index) => refused[index])
  })
}

async function isRefused({ attempt }: Permission, stripe: Stripe): Promise<boolean> {
  try {
    await attempt(stripe)
    return false
  } catch (error) {
    if (isKeyRefusal(error)) return true
    if (isRejection(error)) return false
    throw error
  }
}

function extra(name: string, neededFor: string, attempt: Permission['attempt']): Permission {
  return { name, neededFor, rank: 'extra', attempt }
}
