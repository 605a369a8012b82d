import type { Method } from '#sandbox/stripe/payment'

/** What the account's owner chooses in Stripe's Dashboard, or Stripe chooses for her. */
export type Settings = {
  /** How long a payment is pending before it is available. */
  settlementDays: number
  /** Whether a refund waits or fails while the available balance is short. If not, it overdraws. */
  refundsNeedBalance: boolean
  /** What refunds cannot draw on, which makes any balance short. */
  reserveYen: number
  /** The methods whose capability is active. */
  methods: Method[]
  /** What the key may not do, such as `payment_intent_read` or `refund_write`. */
  denied: string[]
  /** A custom domain: where a session's `url` points. */
  checkoutOrigin: string | null
  /** What the webhook endpoint is subscribed to. */
  enabledEvents: string[]
  /** The calls that each endpoint takes in a second of real time before it answers 429. */
  requestsPerSecond: number | null
}

export const DEFAULT_SETTINGS: Settings = {
  settlementDays: 0,
  refundsNeedBalance: false,
  reserveYen: 0,
  methods: ['card', 'paypay', 'konbini'],
  denied: [],
  checkoutOrigin: null,
  enabledEvents: ['*'],
  requestsPerSecond: null,
}
