import { sqlMigration } from '#database/sql_migration'

export default sqlMigration(`
  alter table voting_periods
    -- Whom staff ticked for a scheduled switch, in place of a rule: entry numbers by candidate id.
    add column scheduled_entries jsonb,
    -- Replaced before its voting opened, so that it has no result.
    add column is_skipped boolean;

  -- PostgreSQL adds no column with a default to a table whose rows a function takes.
  alter table voting_periods alter is_skipped set default false;

  update voting_periods period set is_skipped = not is_active and certified_at is null and exists (
    select from voting_periods later
    where (later.activated_at, later.id) > (period.activated_at, period.id)
      and later.activated_at < period.starts_at
  ) and not exists (select from entry_tallies where period_id = period.id);
  alter table voting_periods alter is_skipped set not null;
`)
