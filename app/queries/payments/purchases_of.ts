import Purchase from '#models/payments/purchase'
import type User from '#models/user'

export type PurchaseList = { rows: Purchase[]; page: number; hasMore: boolean }

const PAGE_SIZE = 10

/** Her purchases, newest first, but for those that never reached a checkout. */
export async function purchasesOf(voter: User, page = 1): Promise<PurchaseList> {
  const rows = await Purchase.query()
    .where('userId', voter.id)
    .whereRaw(`failure is distinct from 'not_started'`)
    .preload('candidate', (candidates) => candidates.preload('entries'))
    .preload('period')
    .preload('money')
    .orderBy('createdAt', 'desc')
    .orderBy('id')
    .offset((page - 1) * PAGE_SIZE)
    .limit(PAGE_SIZE + 1)
  return { rows: rows.slice(0, PAGE_SIZE), page, hasMore: rows.length > PAGE_SIZE }
}

/** Another voter's purchase is not found. */
export function purchaseOf({ id: userId }: User, id: string): Promise<Purchase> {
  return Purchase.query()
    .where({ id, userId })
    .preload('candidate', (candidates) => candidates.preload('entries'))
    .preload('period')
    .preload('payment')
    .preload('money')
    .firstOrFail()
}
