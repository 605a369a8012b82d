import string from '@adonisjs/core/helpers/string'
import db from '@adonisjs/lucid/services/db'
import Refusal from '#exceptions/refusal'
import type { Actor } from '#models/change'
import { areAlike, writtenOut } from '#services/catalogue/documents'
import { lockUntilCommit } from '#support/database/locks'
import type { Transaction } from '#support/database/transaction'
import { now } from '#support/time/clock'

/** Past this many rows, an edit logs many to a line, so that it does not bury all else in the log. */
const MOST_LOGGED_SINGLY = 100

export type Outcome = 'created' | 'updated' | 'unchanged'

/** One row's document before and after. A new row has no `before`, a deleted one no `after`. */
export type Difference = { key: string; before?: object; after?: object }

export type Saved = Difference & { outcome: Outcome }

type Line = Difference & { action: string }

/**
 * One transaction on the catalogue, be it a form or a whole file. Edits take turns, write in bulk,
 * and log each row that they change.
 */
export default class CatalogueEdit {
  readonly at = now().toMillis()
  #loggedSingly = 0

  static run<T>(by: Actor, work: (edit: CatalogueEdit) => Promise<T>): Promise<T> {
    return db.transaction(async (trx) => {
      await lockUntilCommit(trx, 'catalogue')
      await trx.rawQuery('set local jit = off')
      return work(new CatalogueEdit(trx, by))
    })
  }

  private constructor(
    readonly trx: Transaction,
    private by: Actor
  ) {}

  /**
   * Inserts camel-cased rows in one statement. `ending` may handle conflicts and return columns.
   * A column that a row leaves out becomes null.
   */
  async insert<T>(table: string, rows: object[], ending = ''): Promise<T[]> {
    if (rows.length === 0) return []
    // The columns are named, since PostgreSQL takes no value for one that it generates.
    const named = [...new Set(rows.flatMap(Object.keys))].map(columnOf).join(', ')
    const result = await this.trx.rawQuery(
      `insert into ${table} (${named})
       select ${named} from json_populate_recordset(null::${table}, ?) ${ending}`,
      [JSON.stringify(rows.map(asColumns))]
    )
    return result.rows
  }

  /** Inserts rows, or overwrites these fields of the rows that have their keys. */
  async upsert(table: string, rows: object[], fields: readonly string[]): Promise<void> {
    const updates = fields.map(columnOf).map((column) => `${column} = excluded.${column}`)
    await this.insert(table, rows, `on conflict (key) do update set ${updates}`)
  }

  /** Brings the planner's statistics up to date, this transaction's rows included. */
  async analyse(): Promise<void> {
    await this.trx.rawQuery(
      `analyze events, event_sessions, event_timeline_items, event_session_casts,
         event_session_headlines, projects, groups, people, venues`
    )
  }

  async log(noun: string, table: string, differences: Difference[]): Promise<void> {
    if (differences.length === 0) return
    let lines: Line[] = differences.map(({ key, before, after }) => ({
      key,
      action: `${noun}.${before && after ? 'update' : before ? 'delete' : 'create'}`,
      before: before && after ? fieldsUnlike(before, after) : before,
      after: before && after ? fieldsUnlike(after, before) : after,
    }))
    if (this.#loggedSingly + lines.length > MOST_LOGGED_SINGLY) lines = onePerAction(lines)
    else this.#loggedSingly += lines.length

    await this.trx.rawQuery(
      `insert into changes
         (actor_kind, actor_name, subject_type, created_at, subject_id, action, before, after)
       select ?, ?, ?, ?, * from json_to_recordset(?) as (key text, action text, before jsonb, after jsonb)`,
      [this.by.kind, this.by.name, table, new Date(this.at), writtenOut(lines)]
    )
  }
}

export function keyTaken(key: string): Refusal {
  return new Refusal('catalogue.refusals.key_taken', { key }).at('key')
}

export function withOutcome<T extends Difference>(difference: T): T & Saved {
  const { before, after } = difference
  const outcome = !before ? 'created' : areAlike(before, after) ? 'unchanged' : 'updated'
  return { ...difference, outcome }
}

function onePerAction(lines: Line[]): Line[] {
  return [...Map.groupBy(lines, ({ action }) => action)].map(([action, alike]) => {
    if (alike.length === 1) return alike[0]
    const side = (name: 'before' | 'after') =>
      alike[0][name] && { rows: alike.map((line) => ({ key: line.key, ...line[name] })) }
    const key = `${alike[0].key} (+${alike.length - 1})`
    return { key, action, before: side('before'), after: side('after') }
  })
}

function fieldsUnlike(one: Record<string, any>, other: Record<string, any>): object {
  const names = Object.keys({ ...one, ...other })
  const unlike = names.filter((name) => !areAlike(one[name], other[name]))
  return Object.fromEntries(unlike.map((name) => [name, one[name] ?? null]))
}

const columns: Record<string, string> = {}

function columnOf(field: string): string {
  return (columns[field] ??= string.snakeCase(field))
}

function asColumns(row: object): object {
  return Object.fromEntries(
    Object.entries(row).map(([field, value]) => [
      columnOf(field),
      field.endsWith('At') && value !== undefined ? new Date(value) : value,
    ])
  )
}
