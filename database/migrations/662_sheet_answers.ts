import { sqlMigration } from '#database/sql_migration'

export default sqlMigration(`
  alter table uploaded_sheets
    -- Who staff say a row is, by its number: a candidate's id, or "new".
    add answers jsonb not null default '{}',
    add imported_at timestamptz;
`)
