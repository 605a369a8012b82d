import type { LucidModel, LucidRow } from '@adonisjs/lucid/types/model'
import Change, { type Act } from '#models/change'
import { lockUntilCommit } from '#support/database/locks'
import { withTransaction } from '#support/database/transaction'

type Ordered = LucidRow & { id: number; displayOrder: number }

export type Direction = 'up' | 'down'

/** Saves and logs a new row, after all the others of its table. */
export function addLast(row: Ordered, act: Act & { action: string }): Promise<void> {
  const { table } = row.constructor as LucidModel
  return withTransaction(row, async (trx) => {
    const [{ last }] = await trx.from(table).max('display_order as last')
    row.displayOrder = (last ?? 0) + 1
    await Change.saving(row, act)
  })
}

/** Swaps a row with its neighbour among the rows that match `among`, and numbers them afresh. */
export function moveInOrder(
  row: Ordered,
  direction: Direction,
  { among = {}, ...act }: Act & { action: string; among?: Record<string, string> }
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
      `update ?? as it set display_order = places.place
       from unnest(?::integer[]) with ordinality as places (id, place) where it.id = places.id`,
      [table, ids.with(from, ids[to]).with(to, row.id)]
    )
    const [before, after] = [from, to].map((index) => ({ displayOrder: index + 1 }))
    await Change.record(trx, row, { ...act, before, after })
  })
}
