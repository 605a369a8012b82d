import { sqlMigration } from '#database/sql_migration'

export default sqlMigration(`
  create table submissions (
    key text primary key,
    -- Encrypted, and null while the first request is still at work.
    answer text,
    updated_at timestamptz not null
  )
`)
