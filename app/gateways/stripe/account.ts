import type Stripe from 'stripe'
import { METHODS, type Method } from '#config/payments'
import { askingStripe, isKeyRefusal } from '#gateways/stripe/client'

/** Null where the key may not ask, or the account does not say. */
export function activeMethods(): Promise<Method[] | null> {
  return askingStripe((stripe) =>
    stripe.accounts.retrieveCurrent().then(activeMethodsOf, (error) => {
      if (isKeyRefusal(error)) return null
      throw error
    })
  )
}

/** An account that is not activated has no active method, yet takes test payments. */
export function activeMethodsOf({ capabilities }: Stripe.Account): Method[] | null {
  const active = METHODS.filter((method) => capabilities?.[`${method}_payments`] === 'active')
  return active.length > 0 ? active : null
}

/** The yen that refunds can draw on now, which leaves out payments that are still pending. */
export function availableYen(): Promise<number> {
  return askingStripe(async (stripe) => {
    const { available } = await stripe.balance.retrieve()
    return available.find(({ currency }) => currency === 'jpy')?.amount ?? 0
  })
}
