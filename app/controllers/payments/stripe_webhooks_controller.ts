import type { HttpContext } from '@adonisjs/core/http'
import { verifiedEvent } from '#gateways/stripe/events'
import { atOnce } from '#gateways/stripe/request_budget'
import { settleEvent } from '#services/payments/stripe_sync'

export default class StripeWebhooksController {
  /** Answers only once the event's effect has committed. Stripe sends it again after any error. */
  async store({ request }: HttpContext): Promise<{ received: true }> {
    const event = verifiedEvent(request.raw() ?? '', request.header('stripe-signature') ?? '')
    await atOnce(() => settleEvent(event))
    return { received: true }
  }
}
