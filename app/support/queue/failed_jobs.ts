import { DateTime } from 'luxon'
import db from '@adonisjs/lucid/services/db'

export type FailedJob = { name: string; count: number; lastFailedAt: DateTime }

/** Jobs that have given up, latest first. A recurring job is listed until it next succeeds. */
export async function failedJobs(): Promise<FailedJob[]> {
  const installed = await db.rawQuery(`select to_regclass('pgboss.job') as found`)
  if (!installed.rows[0].found) return []

  const { rows } = await db.rawQuery(
    `select name, count(*), max(completed_on) as last
     from pgboss.job failed
     where state = 'failed' and not (policy = 'exclusive' and exists (
       select from pgboss.job later
       where later.name = failed.name and later.state = 'completed'
         and later.completed_on > failed.completed_on
     ))
     group by name order by last desc`
  )
  return rows.map(({ name, count, last }: { name: string; count: number; last: Date }) => ({
    name,
    count,
    lastFailedAt: DateTime.fromJSDate(last),
  }))
}
