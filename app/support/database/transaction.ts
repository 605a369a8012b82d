import db from '@adonisjs/lucid/services/db'
import type { TransactionClientContract } from '@adonisjs/lucid/types/database'
import type { LucidRow } from '@adonisjs/lucid/types/model'

export type Transaction = TransactionClientContract

/** Runs `work` in the transaction that the row is already in, or else in a new one. */
export function withTransaction<T>(
  row: LucidRow,
  work: (trx: Transaction) => Promise<T>
): Promise<T> {
  if (row.$trx) return work(row.$trx)
  return db.transaction((trx) => {
    row.useTransaction(trx)
    return work(trx)
  })
}
