import type { DateTime } from 'luxon'
import payments, { type Method } from '#config/payments'
import type StripeAccount from '#models/payments/stripe_account'
import type VotingPeriod from '#models/voting_period'

/** A slip printed just before its voucher expires can be paid later, and the store reports later still. */
const VOUCHER_MARGIN = { hours: 12 }

/** What can be offered for this price in a checkout that stays open until `expiresAt`. */
export function methodsFor(
  priceYen: number,
  expiresAt: DateTime,
  period: VotingPeriod,
  account?: StripeAccount | null
): Method[] {
  const suits = {
    card: true,
    paypay: priceYen <= 1_000_000,
    konbini: priceYen >= 120 && priceYen <= 300_000 && voucherDays(expiresAt, period) > 0,
  }
  const active = account?.methods ?? payments.methods
  const methods = payments.methods.filter((method) => suits[method] && active.includes(method))
  return methods.length > 0 ? methods : ['card']
}

/**
 * The longest life, up to three days, of a voucher that must expire a margin before the close even if she takes
 * it at the checkout's last moment. Vouchers run to the end of a day in Japan, wherever we are.
 */
export function voucherDays(expiresAt: DateTime, { closesAt }: VotingPeriod): number {
  const issuedAt = expiresAt.setZone('Asia/Tokyo')
  return (
    [3, 2, 1].find(
      (days) => issuedAt.plus({ days }).endOf('day') < closesAt.minus(VOUCHER_MARGIN)
    ) ?? 0
  )
}
