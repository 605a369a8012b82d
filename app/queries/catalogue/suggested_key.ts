import db from '@adonisjs/lucid/services/db'

/** The next of `venue-1`, `venue-2`…, for someone with no use for keys. A deleted event's is not reused. */
export async function suggestedKey(table: string, noun: string): Promise<string> {
  const { rows } = await db.rawQuery(
    `select coalesce(max(substring(key from ?)::integer), 0) + 1 as number
     from (select key from ${table} union all select public_id from deleted_events) used
     where starts_with(key, ?)`,
    [`^${noun}[-_](\\d{1,9})$`, noun]
  )
  return `${noun}-${rows[0].number}`
}
