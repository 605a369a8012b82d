import db from '@adonisjs/lucid/services/db'
import { getActiveTestOrFail } from '@japa/runner'
import { rows } from '#tests/support/database'

/** Every table of every schema, with the columns that can be written. */
function allTables() {
  return rows(`
    select format('%I.%I', nspname, relname) as name,
      string_agg(quote_ident(attname), ', ') filter (where attgenerated = '') as columns
    from pg_class
    join pg_namespace on pg_namespace.oid = relnamespace
    join pg_attribute on attrelid = pg_class.oid and attnum > 0 and not attisdropped
    where relkind = 'r' and nspname !~ '^(pg_|information_schema$|snapshot$)'
    group by 1`)
}

/** The text of every row, by table. */
export async function dumpDatabase() {
  const selects = (await allTables()).map(
    ({ name }) => `select '${name}' as name, string_agg(t::text, chr(10)) as text from ${name} t`
  )
  const tables = await rows(selects.join(' union all '))
  return Object.fromEntries(tables.map(({ name, text }) => [name, text ?? '']))
}

/** A copy of the database as it stands, to compare with and go back to until the test ends. */
export class Snapshot {
  static async take() {
    // The queue keeps its own books on a timer.
    const ours = (await allTables()).filter(({ name }) => !/^pgboss\.(?!job)/.test(name))
    const tables = ours.map((it, index) => ({ ...it, copy: `snapshot.t${index}` }))
    const digestOf = (table) =>
      `select coalesce(sum(hashtextextended(t::text, 0)), 0) from ${table} t`
    const copies = tables.map(({ name, copy }) => `create table ${copy} as table ${name};`)
    const digests = tables.map(({ name }) => `(${digestOf(name)})`)
    // A function, so that its plan is made once.
    await db.rawQuery(`
      create schema snapshot;
      ${copies.join('\n')}
      create function snapshot.digests() returns text[] language plpgsql
      as $$ begin return array[${digests.join(', ')}]; end $$`)
    getActiveTestOrFail().cleanup(() => db.rawQuery('drop schema snapshot cascade'))
    return new Snapshot(tables, await currentDigests())
  }

  constructor(
    private tables,
    private digests
  ) {}

  /** Puts back what has changed, past triggers and foreign keys, and names those tables. */
  async restore() {
    const digests = await currentDigests()
    const changed = this.tables.filter((_, index) => digests[index] !== this.digests[index])
    const refills = changed.map(
      ({ name, columns, copy }) => `
        delete from ${name};
        insert into ${name} (${columns}) overriding system value select ${columns} from ${copy};`
    )
    if (changed.length > 0) {
      await db.rawQuery(`do $$ begin
        set local session_replication_role = replica;
        set local synchronous_commit = off;
        ${refills.join('')}
      end $$`)
    }
    return changed
      .map(({ name }) => name)
      .filter((name) => !/^public\.(share_images|staff_sessions|submissions)$/.test(name))
  }
}

async function currentDigests() {
  const [{ digests }] = await rows('select snapshot.digests()')
  return digests
}
