import type { Transaction } from '#support/database/transaction'

/** The first key of each advisory lock. Migrations take 1, a period's gate, and 31, the owners. */
export const LOCKS = {
  rotation: 2,
  buyer: 10,
  payment: 11,
  journal: 12,
  sealing: 20,
  editedRow: 30,
  setupLinks: 32,
  siteContent: 33,
  displayOrder: 34,
  catalogue: 40,
  migration: 50,
  candidateOrder: 60,
  identity: 70,
  fraudReview: 71,
}

/** Waits for whoever holds this lock on this subject, then holds it until `trx` ends. */
export async function lockUntilCommit(
  trx: Transaction,
  lock: keyof typeof LOCKS,
  subject: number | string = 0
): Promise<void> {
  const key = typeof subject === 'string' ? 'hashtext(?)' : '?'
  await trx.rawQuery(`select pg_advisory_xact_lock(?, ${key})`, [LOCKS[lock], subject])
}
