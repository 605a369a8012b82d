import type { HttpContext } from '@adonisjs/core/http'
import { verifiedEvent } from '#gateways/stripe/events'
import { settleEvent } from '#models/payments/stripe_news'

export default class StripeController {
  /** Answers only once the event's effect has committed. Stripe sends it again after any error. */
  async store({ request }: HttpContext): Promise<{ received: true }> {
    await settleEvent(verifiedEvent(request.raw() ?? '', request.header('stripe-signature') ?? ''))
    return { received: true }
  }
}
