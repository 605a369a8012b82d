import type { HttpContext } from '@adonisjs/core/http'
import { verifiedEvent } from '#gateways/stripe/events'
import { settleEvent } from '#services/payments/stripe_sync'

export default class StripeWebhooksController {
  /** Answers only once the event's effect has committed. Stripe sends it again after any error. */
  async store({ request }: HttpContext): Promise<{ received: true }> {
    await settleEvent(verifiedEvent(request.raw() ?? '', request.header('stripe-signature') ?? ''))
    return { received: true }
  }
}
