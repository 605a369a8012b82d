import { hash } from 'node:crypto'
import type { LucidRow } from '@adonisjs/lucid/types/model'
import Refusal from '#exceptions/refusal'
import type { Act } from '#models/change'

/** What an act would do, for its confirmation to show. The digest stands for all of it. */
export type Preview<Outcome = unknown> = Outcome & { digest: string }

export class ChangedSinceShownException extends Refusal {
  static status = 409
  static code = 'E_CHANGED_SINCE_SHOWN'

  constructor() {
    super('refusals.changed_since_shown')
  }
}

export function previewOf<Outcome extends object>(outcome: Outcome): Preview<Outcome> {
  return { ...outcome, digest: hash('sha256', JSON.stringify(outcome), 'base64url') }
}

/** A row that takes others with it when it is deleted says which, in its transaction if it has one. */
type Deletable = Pick<LucidRow, '$attributes'> & { dependants?(): Promise<object> }

/** `Change.deleting` holds an act to this. A move in a list changes nothing that would be lost. */
export async function previewOfDeleting(row: Deletable): Promise<Preview> {
  const { updatedAt, displayOrder, position, ...fields } = row.$attributes
  return previewOf({ fields, ...(await row.dependants?.()) })
}

/**
 * An act that cannot be undone previews itself again under its own locks, and goes on only if that
 * is what the person confirmed. A job confirms nothing, and so has no `shown`.
 */
export function requireAsShown({ digest }: Preview, { shown }: Act): void {
  if (shown !== undefined && shown !== digest) throw new ChangedSinceShownException()
}
