import limiter from '@adonisjs/limiter/services/main'
import { StripeUnavailableException } from '#exceptions/payments'
import { withStripeTimeLimit } from '#gateways/stripe/client'
import type { CheckoutReport } from '#models/payments/checkout_report'
import type Purchase from '#models/payments/purchase'
import type User from '#models/user'
import { purchaseOf } from '#queries/payments/purchases_of'
import { settleSession } from '#services/payments/stripe_sync'

export type PurchaseState = {
  purchase: Purchase
  /** The key of what she is told, under `payments.states`. */
  situation: string
  /** Where she can go on paying. */
  url?: string | null
}

/** What to tell the buyer. While it is processing, Stripe is asked: the webhook may be behind. */
export async function purchaseState(buyer: User, id: string): Promise<PurchaseState> {
  const found = await purchaseOf(buyer, id)
  if (found.status !== 'processing') return { purchase: found, situation: situationOf(found) }

  const report = await askStripe(found)
  const purchase = await purchaseOf(buyer, id)
  return { purchase, situation: situationOf(purchase, report), url: report?.url }
}

/** Reloading the page must not use up the calls that Stripe allows the whole site. */
async function askStripe({ sessionId, userId }: Purchase): Promise<CheckoutReport | undefined> {
  if (!sessionId) return
  try {
    const settled = await limiter
      .use('memory', { requests: 20, duration: '1 minute' })
      .attempt(`return:${userId}`, () =>
        withStripeTimeLimit(() => settleSession(sessionId, 'return_page'))
      )
    return settled?.report
  } catch (error) {
    if (!(error instanceof StripeUnavailableException)) throw error
  }
}

function situationOf(purchase: Purchase, report?: CheckoutReport): string {
  if (purchase.status !== 'processing') return purchase.stateForBuyer
  if (purchase.hasVoucher && report?.state !== 'confirming') return purchase.stateForBuyer
  return report?.state === 'open' || report?.state === 'declined' ? report.state : 'waiting'
}
