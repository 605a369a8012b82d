import { sqlMigration } from '#database/sql_migration'

export default sqlMigration(`
  alter table voting_periods
    drop constraint voting_periods_scheduled_carry_check,
    add constraint voting_periods_scheduled_carry_check
      check (scheduled_carry ~ '^(all|none|(division:)?[1-9][0-9]{0,5})$');
`)
