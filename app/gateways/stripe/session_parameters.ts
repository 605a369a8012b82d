import type Stripe from 'stripe'
import i18nManager from '@adonisjs/i18n/services/main'
import { appUrl } from '#config/app'
import type Entry from '#models/entry'
import { methodsFor, voucherDays } from '#models/payments/payment_methods'
import type Purchase from '#models/payments/purchase'
import type StripeAccount from '#models/payments/stripe_account'
import { formatsFor } from '#support/language/formats'
import { localized, localizePath } from '#support/language/locale'

/**
 * Nothing here depends on the time of asking, since a repeat under the same idempotency key must
 * send the same parameters. `entry` comes with its candidate and period.
 */
export function sessionParametersFor(
  purchase: Purchase,
  { candidate, period }: Entry,
  installationId: string,
  account: StripeAccount
): Stripe.Checkout.SessionCreateParams {
  const { id, locale, priceYen, votes, expiresAt } = purchase
  const i18n = i18nManager.locale(locale)
  const { dateTime, zone } = formatsFor(locale)
  const name = i18n.t('payments.description', {
    package: localized(purchase, 'packageName', locale),
    candidate: localized(candidate, 'name', locale),
    votes,
  })
  const deadline = `${dateTime(period.endsAt)} ${zone(period.endsAt)}`
  // Not by its route's name, which only a server can look up.
  const returnUrl = appUrl + localizePath(`/me/purchases/${id}`, locale)
  const methods = methodsFor(priceYen, expiresAt, period, account)
  const metadata = {
    installation_id: installationId,
    purchase_id: id,
    voter_id: purchase.userId,
    candidate_id: purchase.candidateId,
    period_id: purchase.periodId,
  }

  return {
    mode: 'payment',
    line_items: [
      {
        quantity: 1,
        price_data: { currency: 'jpy', unit_amount: priceYen, product_data: { name } },
      },
    ],
    locale,
    submit_type: 'pay',
    custom_text: { submit: { message: i18n.t('payments.checkout_note', { deadline }) } },
    success_url: returnUrl,
    cancel_url: returnUrl,
    expires_at: expiresAt.toUnixInteger(),
    allowed_payment_method_types: methods,
    payment_method_options: {
      ...(methods.includes('card') && { card: { request_three_d_secure: 'any' } }),
      ...(methods.includes('konbini') && {
        konbini: { expires_after_days: voucherDays(expiresAt, period) },
      }),
    },
    // An account's own defaults could make Stripe the seller, or charge in another currency.
    managed_payments: { enabled: false },
    adaptive_pricing: { enabled: false },
    client_reference_id: id,
    metadata,
    payment_intent_data: { description: name, metadata },
  }
}
