import { sqlMigration } from '#database/sql_migration'

export default sqlMigration(`
  alter table voting_periods
    add column scheduled_carry text check (scheduled_carry ~ '^(all|none|[1-9][0-9]{0,5})$'),
    -- The refusal that last held up an overdue rotation, as its message key and details.
    add column schedule_obstacle jsonb;
`)
