import type { I18n } from '@adonisjs/i18n'
import { column } from '@adonisjs/lucid/orm'
import db from '@adonisjs/lucid/services/db'
import { LedgerCheckSchema } from '#database/schema'
import { now } from '#app/time/clock'
import Ledger from '#models/ledger/ledger'
import VotingPeriod from '#models/voting_period'
import { recordDifferences } from '#queries/ledger/record_comparison'
import { treeDifferences } from '#queries/ledger/tree_comparison'

/** `kind` names a message in `ledger.differences`, and the rest fills it in. */
export type Difference = { kind: string; [detail: string]: string | number }

/** What one comparison of a period's votes, tallies, purchases, ledger and checkpoints found. */
export default class LedgerCheck extends LedgerCheckSchema {
  // pg would send an array as one of PostgreSQL's own.
  @column({ prepare: (differences) => JSON.stringify(differences) })
  declare differences: Difference[]

  static async runAll(): Promise<LedgerCheck[]> {
    const checks: LedgerCheck[] = []
    for (const { id } of await VotingPeriod.everActive().orderBy('id')) {
      checks.push(await LedgerCheck.run(id))
    }
    return checks
  }

  static async run(periodId: number): Promise<LedgerCheck> {
    const ledger = await Ledger.of(periodId)
    const checkpoint = await ledger.latestCheckpoint()
    const inRecords = await db.transaction(async (trx) => {
      await trx.rawQuery(`set local statement_timeout = 0; set local work_mem = '64MB'`)
      return recordDifferences(periodId, trx)
    })
    const differences = [...inRecords, ...(await treeDifferences(ledger))]
    return this.create({ periodId, entries: checkpoint?.size ?? 0, differences, checkedAt: now() })
  }

  /** The last check of each period that has had one. */
  static latest(): Promise<LedgerCheck[]> {
    return this.query().distinctOn('periodId').orderBy('periodId').orderBy('id', 'desc')
  }

  get hasPassed(): boolean {
    return this.differences.length === 0
  }

  /** Only the first few of a kind are named, and the rest counted. */
  get differenceCount(): number {
    return this.differences.reduce((sum, it) => sum + (it.kind === 'more' ? +it.count : 1), 0)
  }

  describe(i18n: I18n): string[] {
    return this.differences.map((it) => i18n.t(`ledger.differences.${it.kind}`, it))
  }
}
