import type { LucidModel, LucidRow } from '@adonisjs/lucid/types/model'
import { ChangeSchema } from '#database/schema'
import Refusal from '#exceptions/refusal'
import { previewOfDeleting, requireAsShown } from '#models/confirmation'
import { withTransaction, type Transaction } from '#support/database/transaction'

/** Who acts: a staff member by her email, a command by its name, or a job by its name. */
export type Actor = { kind: 'staff' | 'command' | 'system'; name: string }

/** `shown` is the digest of the preview that she confirmed, where the act cannot be undone. */
export type Act = { by: Actor; reason?: string | null; shown?: string }

/** An act that touches votes, money or a deadline. */
export type ReasonedAct = Act & { reason: string }

export function requireReason({ reason }: Act): string {
  if (!reason?.trim()) throw new Refusal('refusals.reason_required').at('reason')
  return reason
}

type Described = Act & { action: string }

type Values = Record<string, unknown>

/**
 * A line of the append-only change log. It must never hold a voter's personal details. PostgreSQL
 * notes the candidate and the period that it concerns, with their names at the time.
 */
export default class Change extends ChangeSchema {
  declare actorKind: Actor['kind']

  static record(
    trx: Transaction,
    subject: LucidRow,
    { by, action, reason, before, after }: Described & { before?: Values; after?: Values }
  ): Promise<Change> {
    return Change.create(
      {
        actorKind: by.kind,
        actorName: by.name,
        action,
        subjectType: (subject.constructor as LucidModel).table,
        subjectId: String(subject.$primaryKeyValue),
        before: before ?? null,
        after: after ?? null,
        reason: reason ?? null,
      },
      { client: trx }
    )
  }

  /** Saves a row and logs the fields that this changed, together. Unchanged, it does neither. */
  static async saving(row: LucidRow, act: Described): Promise<void> {
    const after = row.$dirty
    if (Object.keys(after).length === 0) return

    const before = row.$isPersisted
      ? Object.fromEntries(Object.keys(after).map((field) => [field, row.$original[field] ?? null]))
      : undefined
    await withTransaction(row, async (trx) => {
      await row.save()
      await Change.record(trx, row, { ...act, before, after })
    })
  }

  static async deleting(row: LucidRow, act: Described): Promise<void> {
    await withTransaction(row, async (trx) => {
      const { table } = row.constructor as LucidModel
      await trx
        .from(table)
        .select('id')
        .where('id', row.$primaryKeyValue!)
        .forUpdate()
        .firstOrFail()
      requireAsShown(await previewOfDeleting(await row.refresh()), act)
      await Change.record(trx, row, { ...act, before: row.$attributes })
      await row.delete()
    })
  }
}
