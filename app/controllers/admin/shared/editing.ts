import { hash } from 'node:crypto'
import type { HttpContext } from '@adonisjs/core/http'
import type { LucidModel, LucidRow } from '@adonisjs/lucid/types/model'
import Refusal from '#exceptions/refusal'
import { lockUntilCommit } from '#support/database/locks'
import { withTransaction } from '#support/database/transaction'

export type Versioned = Pick<LucidRow, '$attributes' | '$primaryKeyValue'>

/** No form edits these, so a change to them is no conflict. */
const UNEDITED = ['updatedAt', 'displayOrder']

/** Stands for a row's content as a form showed it. A form that edits only a part of the row names its `fields`. */
export function versionOf(row: Versioned, fields = Object.keys(row.$attributes)): string {
  const edited = fields.filter((field) => !UNEDITED.includes(field))
  const content = edited.sort().map((field) => row.$attributes[field])
  return hash('sha256', JSON.stringify(content), 'base64url').slice(0, 16)
}

/** Runs `save` on the row as it stands now, unless that differs from what the form showed. */
export function editing<T>(
  ctx: HttpContext,
  row: LucidRow,
  save: () => Promise<T>,
  fields?: string[]
): Promise<T> {
  return withTransaction(row, async (trx) => {
    const key = `${(row.constructor as LucidModel).table}:${row.$primaryKeyValue}`
    await lockUntilCommit(trx, 'editedRow', key)
    requireUnedited(ctx, await row.refresh(), fields)
    return save()
  })
}

/** A refused form comes back with what was typed, and sending it again overwrites knowingly. */
export function requireUnedited(
  { request, session }: HttpContext,
  row: Versioned,
  fields?: string[]
): void {
  const version = versionOf(row, fields)
  if (request.input('version') === version) return
  request.updateBody({ ...request.body(), version })
  session.flash('conflict', true)
  throw new Refusal('admin.edited_meanwhile')
}
