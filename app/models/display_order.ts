import type { LucidModel, LucidRow } from '@adonisjs/lucid/types/model'
import Change, { type Actor } from '#models/change'
import { lockUntilCommit } from '#support/database/locks'
import { withTransaction, type Transaction } from '#support/database/transaction'

type Ordered = LucidRow & { id: number; displayOrder: number }

/** The `displayOrder` that puts a new row last. */
export async function lastPlaceIn(model: LucidModel, trx: Transaction): Promise<number> {
  const [{ last }] = await trx.from(model.table).max('display_order as last')
  return (last ?? 0) + 1
}

/** Swaps a row with its neighbour among the rows that match `among`, and numbers them afresh. */
export function moveInOrder(
  row: Ordered,
  direction: 'up' | 'down',
  { among = {}, ...act }: { by: Actor; action: string; among?: Record<string, string> }
): Promise<void> {
  const { table } = row.constructor as LucidModel
  return withTransaction(row, async (trx) => {
    await lockUntilCommit(trx, 'displayOrder', table)
    const rows = await trx.from(table).select('id').where(among).orderBy(['display_order', 'id'])
    const ids: number[] = rows.map(({ id }) => id)
    const from = ids.indexOf(row.id)
    const to = from + (direction === 'up' ? -1 : 1)
    if (from < 0 || !(to in ids)) return

    await trx.rawQuery(
      `update ?? as it set display_order = place
       from unnest(?::integer[]) with ordinality as places (id, place) where it.id = places.id`,
      [table, ids.with(from, ids[to]).with(to, row.id)]
    )
    const [before, after] = [from, to].map((index) => ({ displayOrder: index + 1 }))
    await Change.record(trx, row, { ...act, before, after })
  })
}
