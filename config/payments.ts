import { isLive, sandboxUrl } from '#config/app'
import { stripeKeyKind } from '#operations/settings'
import env from '#start/env'

export const METHODS = ['card', 'paypay', 'konbini'] as const

export type Method = (typeof METHODS)[number]

function methodsFrom(setting = ''): Method[] {
  const names = setting.toLowerCase().match(/[^\s,]+/g) ?? ['card']
  const unknown = names.find((name) => !METHODS.includes(name as Method))
  if (unknown) throw new Error(`PAYMENT_METHODS takes ${METHODS.join(', ')}, not "${unknown}".`)
  return METHODS.filter((method) => names.includes(method))
}

const secretKey = env.get('STRIPE_SECRET_KEY')
const keyKind = stripeKeyKind(secretKey?.release())
const webhookSecret = env.get('STRIPE_WEBHOOK_SECRET')

export default {
  secretKey,
  webhookSecret,
  isConnected: Boolean(secretKey && webhookSecret),
  keyKind,
  /** False for the sandbox and for a rehearsal. */
  takesRealMoney: keyKind === 'live',
  needsSellerDetails: isLive,
  methods: methodsFrom(env.get('PAYMENT_METHODS')),
  /** Where Checkout is, unless the account has a custom domain. */
  checkoutOrigin: sandboxUrl ?? 'https://checkout.stripe.com',
  /** The longest that a person waits for Stripe, however many calls her request makes. */
  timeoutMs: 12_000,
  /**
   * For all jobs and commands together. Stripe allows 25 a second on one endpoint. A refund takes two
   * of these and brings two webhooks, so at most 15 read sessions, and buyers have the rest.
   */
  jobRequestsPerSecond: 10,
  /** The longest wait before each further try of a request that got a 429. */
  retryWaitsMs: [250, 500, 1000],
  checkoutLimit: { purchases: 30, minutes: 10 },
}
