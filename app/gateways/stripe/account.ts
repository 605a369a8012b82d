import { askingStripe } from '#gateways/stripe/client'

/** The yen that refunds can draw on now, which leaves out payments that are still pending. */
export function availableYen(): Promise<number> {
  return askingStripe(async (stripe) => {
    const { available } = await stripe.balance.retrieve()
    return available.find(({ currency }) => currency === 'jpy')?.amount ?? 0
  })
}
