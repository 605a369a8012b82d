import db from '@adonisjs/lucid/services/db'
import LedgerCheck from '#models/ledger/ledger_check'
import VotingPeriod from '#models/voting_period'
import { recordDifferences } from '#queries/ledger/record_comparison'
import { outcomeDifferences } from '#queries/ledger/season_comparison'
import { treeDifferences } from '#queries/ledger/tree_comparison'
import Ledger from '#services/ledger/ledger'
import { now } from '#support/time/clock'

export async function checkEveryLedger(): Promise<LedgerCheck[]> {
  const checks: LedgerCheck[] = []
  for (const { id } of await VotingPeriod.query().whereNotNull('activatedAt').orderBy('id')) {
    checks.push(await checkLedger(id))
  }
  return checks
}

/** Compares a period's votes, tallies, purchases, scores, ledger and checkpoints, and records the outcome. */
export async function checkLedger(periodId: number): Promise<LedgerCheck> {
  const ledger = await Ledger.of(periodId)
  const checkpoint = await ledger.latestCheckpoint()
  const inRecords = await db.transaction(async (trx) => {
    await trx.rawQuery(`set local statement_timeout = 0; set local work_mem = '64MB'`)
    // PostgreSQL cannot tell how long a signed result is, and would search it once for each entry.
    // Where it must still loop, the penalty for that would set off its compiler.
    await trx.rawQuery('set local enable_nestloop = off; set local jit = off')
    return recordDifferences(periodId, trx)
  })
  const differences = [
    ...inRecords,
    ...(await outcomeDifferences(periodId)),
    ...(await treeDifferences(ledger)),
  ]
  const entries = checkpoint?.size ?? 0
  return LedgerCheck.create({ periodId, entries, differences, checkedAt: now() })
}
