import { sqlMigration } from '#database/sql_migration'

export default sqlMigration(`
  -- Each wording that a buyer has agreed to, in her language, under its SHA-256.
  create table terms_versions (
    id text primary key,
    locale text not null,
    documents jsonb not null,
    created_at timestamptz not null
  );

  create trigger terms_versions_append_only before update or delete or truncate on terms_versions
  for each statement execute function refuse_change();

  -- Null where the wording was not kept. No foreign key, or every order would lock the same row.
  alter table purchases add column terms_version_id text;
`)
