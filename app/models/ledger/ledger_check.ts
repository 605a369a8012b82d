import type { I18n } from '@adonisjs/i18n'
import { column } from '@adonisjs/lucid/orm'
import { LedgerCheckSchema } from '#database/schema'

/** `kind` names a message in `ledger.differences`, and the rest fills it in. */
export type Difference = { kind: string; [detail: string]: string | number }

/** What one comparison of a period's votes, tallies, purchases, ledger and checkpoints found. */
export default class LedgerCheck extends LedgerCheckSchema {
  // pg would send an array as one of PostgreSQL's own.
  @column({ prepare: (differences) => JSON.stringify(differences) })
  declare differences: Difference[]

  /** The last check of each period that has had one. */
  static latest(): Promise<LedgerCheck[]> {
    return this.query().distinctOn('periodId').orderBy('periodId').orderBy('id', 'desc')
  }

  get hasPassed(): boolean {
    return this.differences.length === 0
  }

  /** Unlike any other difference, staff can put these right. */
  get foundUntimelyVotes(): boolean {
    return this.differences.some(({ kind }) => kind === 'out_of_time')
  }

  /** Only the first few of a kind are named, and the rest counted. */
  get differenceCount(): number {
    return this.differences.reduce((sum, it) => sum + (it.kind === 'more' ? +it.count : 1), 0)
  }

  describe(i18n: I18n): string[] {
    return this.differences.map((it) => i18n.t(`ledger.differences.${it.kind}`, it))
  }
}
