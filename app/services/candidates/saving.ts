import string from '@adonisjs/core/helpers/string'
import { PROFILE_FIELDS } from '#models/candidate_profile'
import type { Actor } from '#models/change'
import { LIST_COLUMNS } from '#services/candidates/columns'
import { doesSomething, type Step, type Values } from '#services/candidates/plan'
import type { Transaction } from '#support/database/transaction'
import { now } from '#support/time/clock'

const FIELDS = [...PROFILE_FIELDS, 'displayOrder'] as const
const COLUMNS = FIELDS.map((field) => string.snakeCase(field))
const EMPTY_LISTS = Object.fromEntries(LIST_COLUMNS.map((field) => [field, []]))

type Saved = Step & { id: number }

/**
 * Saves the steps and logs them, in a few statements however many there are, and gives each
 * candidate's id by her entry number.
 */
export async function saveSteps(
  steps: Step[],
  periodId: number,
  by: Actor,
  trx: Transaction
): Promise<Map<number, number>> {
  const newIds = await reserveIds(steps.filter(({ current }) => !current).length, trx)
  const all = steps.map((step) => ({ ...step, id: step.current?.id ?? newIds.next().value! }))
  const changed = all.filter(({ changes }) => Object.keys(changes).length > 0)
  const { added = [], edited = [] } = Object.groupBy(changed, (it) =>
    it.current ? 'edited' : 'added'
  )

  await insert(added, trx)
  await update(edited, trx)
  await enter(
    all.filter(({ entering }) => entering),
    periodId,
    trx
  )
  await log(all.filter(doesSomething), periodId, by, trx)
  return new Map(all.map(({ number, id }) => [number, id]))
}

async function reserveIds(count: number, trx: Transaction): Promise<Iterator<number, undefined>> {
  const { rows } = await trx.rawQuery<{ rows: { id: number }[] }>(
    `select nextval(pg_get_serial_sequence('candidates', 'id')) as id from generate_series(1, ?::int)`,
    [count]
  )
  return rows.map(({ id }) => id).values()
}

async function insert(steps: Saved[], trx: Transaction): Promise<void> {
  const records = steps.map(({ id, changes }) => ({
    id,
    ...asColumns({ ...EMPTY_LISTS, customValues: {}, ...changes }),
  }))
  const at = now().toISO()!
  await trx.rawQuery(
    `insert into candidates (id, ${COLUMNS}, created_at, updated_at) overriding system value
     select id, ${COLUMNS}, :at::timestamptz, :at::timestamptz from jsonb_populate_recordset(null::candidates, :records)`,
    { records: JSON.stringify(records), at }
  )
}

async function enter(steps: Saved[], periodId: number, trx: Transaction): Promise<void> {
  const entries = steps.map(({ id, number }) => ({ candidate_id: id, number }))
  await trx.rawQuery(
    `insert into entries (period_id, candidate_id, number, created_at)
     select :periodId, candidate_id, number, :at from jsonb_populate_recordset(null::entries, :records)`,
    { records: JSON.stringify(entries), periodId, at: now().toISO()! }
  )
}

/** Each row is laid over the candidate as she is now, so that only what changed is written. */
async function update(steps: Saved[], trx: Transaction): Promise<void> {
  const records = steps.map(({ id, changes }) => ({ id, changes: asColumns(changes) }))
  await trx.rawQuery(
    `update candidates set updated_at = ?,
       (${COLUMNS}) = (select ${COLUMNS} from jsonb_populate_record(candidates, step.changes))
     from jsonb_to_recordset(?) as step (id integer, changes jsonb) where candidates.id = step.id`,
    [now().toISO()!, JSON.stringify(records)]
  )
}

async function log(steps: Saved[], periodId: number, by: Actor, trx: Transaction): Promise<void> {
  const records = steps.map(({ id, number, current, entering, changes }) => {
    const fields = Object.keys(changes) as (keyof Values)[]
    return {
      subject_id: id,
      before: current && Object.fromEntries(fields.map((field) => [field, current[field]])),
      after: entering ? { ...changes, periodId, number } : changes,
    }
  })
  await trx.rawQuery(
    `insert into changes (actor_kind, actor_name, action, subject_type, subject_id, before, after, created_at)
     select ?, ?, 'candidate.import', 'candidates', subject_id, before, after, ?
     from jsonb_populate_recordset(null::changes, ?)`,
    [by.kind, by.name, now().toISO()!, JSON.stringify(records)]
  )
}

function asColumns(values: Values): Record<string, unknown> {
  const columns = FIELDS.map((field, index) => [COLUMNS[index], values[field]])
  return Object.fromEntries(columns)
}
