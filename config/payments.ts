import { isLive } from '#config/app'
import { stripeKeyKind } from '#operations/settings'
import env from '#start/env'

const METHODS = ['card', 'paypay', 'konbini'] as const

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
  /** The longest that a person waits for Stripe, however many calls her request makes. */
  timeoutMs: 12_000,
  /** Stripe allows 25 reads of sessions a second, and a refund with its webhooks makes three. */
  settlementsPerSecond: 8,
  checkoutLimit: { purchases: 30, minutes: 10 },
}
