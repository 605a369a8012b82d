import { sqlMigration } from '#database/sql_migration'

export default sqlMigration(`
  -- So that a page finds the reason for a scoring that was taken away, and asks nothing of any other period.
  alter table voting_periods add column has_scoring_changes boolean;

  create function note_scoring_change() returns trigger language plpgsql as $$
  begin
    update voting_periods set has_scoring_changes = true where id = new.period_id;
    return null;
  end $$;

  create trigger scoring_changes_noted after insert on scoring_changes
  for each row execute function note_scoring_change();
`)
