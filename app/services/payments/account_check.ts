import { activeMethods } from '#gateways/stripe/account'
import { ifUnavailable } from '#gateways/stripe/client'
import { missingAmong, PERMISSIONS } from '#gateways/stripe/permissions'
import StripeAccount from '#models/payments/stripe_account'

const FOR_READING = PERMISSIONS.filter(({ rank }) => rank === 'reading')

/** How old a finding may be: to sell by, on an idle site, and while it stops sales. */
const GOOD_FOR = { selling: { hours: 1 }, idling: { days: 1 }, stopping: { minutes: 10 } }

let underWay: Promise<StripeAccount> | undefined

/** Finds out whether the key can read payments back, and which methods the account has. */
export function checkAccount(): Promise<StripeAccount> {
  // A crowd of buyers shares one check.
  return (underWay ??= ask().finally(() => (underWay = undefined)))
}

/** The finding that a sale goes by. An old one will do while Stripe does not answer. */
export async function accountToSellBy(known?: StripeAccount | null): Promise<StripeAccount> {
  if (known && !known.isOlderThan(GOOD_FOR.selling)) return known
  return known ? checkAccount().catch(ifUnavailable(known)) : checkAccount()
}

export async function checkAccountIfDue(): Promise<void> {
  const known = await StripeAccount.current()
  if (known && !known.isOlderThan(known.isUnreadable ? GOOD_FOR.stopping : GOOD_FOR.idling)) return

  // One request tells that sales are still stopped, which may stay so for weeks.
  const first = FOR_READING.filter(({ name }) => name === known?.missingPermissions[0])
  const [stillMissing] = await missingAmong(first)
  await (stillMissing ? StripeAccount.note(known!) : checkAccount())
}

/** Whether the jobs' questions about payments could be answered. */
export async function canReadPayments(): Promise<boolean> {
  const account = await StripeAccount.current()
  return !account?.isUnreadable
}

async function ask(): Promise<StripeAccount> {
  const [missing, methods] = await Promise.all([missingAmong(FOR_READING), activeMethods()])
  return StripeAccount.note({ missingPermissions: missing.map(({ name }) => name), methods })
}
