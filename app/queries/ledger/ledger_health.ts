import { DateTime } from 'luxon'
import db from '@adonisjs/lucid/services/db'
import LedgerCheck from '#models/ledger/ledger_check'

/** The site promises a checkpoint within this time. */
const PROMISED_SECONDS = 60

export type LedgerHealth = {
  /** Over the last check of every period, so that a passing one does not hide a failing one. */
  lastCheck: { checkedAt: DateTime; differences: number } | null
  waiting: number
  lagSeconds: number
  isLagging: boolean
}

export async function ledgerHealth(): Promise<LedgerHealth> {
  const checks = await LedgerCheck.latest()
  // By the database's clock at both ends: a payment's own time may be long before it was queued.
  const { rows } = await db.rawQuery(
    `select count(*) as waiting,
       coalesce(extract(epoch from clock_timestamp() - min(queued_at)), 0)::integer as "lagSeconds"
     from ledger_queue`
  )
  const checkedAt = DateTime.max(...checks.map((check) => check.checkedAt))
  const differences = checks.reduce((sum, check) => sum + check.differenceCount, 0)
  return {
    lastCheck: checkedAt ? { checkedAt, differences } : null,
    ...rows[0],
    isLagging: rows[0].lagSeconds > PROMISED_SECONDS,
  }
}
