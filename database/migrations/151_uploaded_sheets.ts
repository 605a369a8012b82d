import { sqlMigration } from '#database/sql_migration'

export default sqlMigration(`
  create table uploaded_sheets (
    id uuid primary key default gen_random_uuid(),
    period_id integer not null references voting_periods on delete cascade,
    content bytea not null,
    created_at timestamptz not null
  );
`)
