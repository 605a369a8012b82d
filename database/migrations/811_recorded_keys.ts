import { sqlMigration } from '#database/sql_migration'

export default sqlMigration(`
  -- What tells the site's keys from others. The signing key is its public half.
  alter table installation add column app_key_digest text, add column signing_key text;

  update installation
  set signing_key = (select public_key from ledger_checkpoints order by id desc limit 1);
`)
