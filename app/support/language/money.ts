import { formatsFor } from '#support/language/formats'

/** An amount as Stripe gives it, in its currency's smallest unit. Only a mismatched one is not yen. */
export function formatMoney(amount: number, currency: string, locale: string): string {
  if (currency === 'jpy') return formatsFor(locale).yen(amount)
  const formatter = new Intl.NumberFormat(locale, {
    style: 'currency',
    currency,
    currencyDisplay: 'code',
  })
  return formatter.format(amount / 10 ** formatter.resolvedOptions().maximumFractionDigits!)
}
