import db from '@adonisjs/lucid/services/db'

/** Empties every table at once, past the triggers that keep records for ever. */
export async function emptyDatabase() {
  await db.rawQuery(`
    do $$
    declare
      filled text[] := '{}';
      name text;
      has_rows boolean;
    begin
      for name in
        select quote_ident(tablename) from pg_tables where schemaname = 'public'
        and tablename not in ('installation', 'adonis_schema', 'adonis_schema_versions')
      loop
        execute format('select exists (select from %s)', name) into has_rows;
        if has_rows then filled := filled || name; end if;
      end loop;

      update installation set packages_seeded_at = null, stripe_key_kind = null,
        app_key_digest = null, signing_key = null;
      if filled = '{}' then return; end if;

      foreach name in array filled loop execute format('alter table %s disable trigger user', name); end loop;
      execute (
        select 'with ' || string_agg(format('gone%s as (delete from %s)', n, t), ', ') || ' select'
        from unnest(filled) with ordinality as tables (t, n)
      );
      set constraints all immediate;
      foreach name in array filled loop execute format('alter table %s enable trigger user', name); end loop;
    end $$`)
}

export async function rows(sql, bindings = []) {
  const result = await db.rawQuery(sql, bindings)
  return result.rows
}

export async function count(table, where = {}) {
  const [{ total }] = await db.from(table).where(where).count('* as total')
  return total
}

/** The name of the rule by which PostgreSQL refuses a statement, or null if it accepts it. */
export function refusalOf(sql, bindings = []) {
  return db.rawQuery(sql, bindings).then(
    () => null,
    (error) => error.constraint ?? error.message
  )
}

/** The statements that `work` sends to the database. */
export async function statementsOf(work) {
  const statements = []
  const knex = db.connection().getWriteClient()
  const note = ({ sql }) => statements.push(sql)
  knex.on('query', note)
  await work().finally(() => knex.off('query', note))
  return statements
}
