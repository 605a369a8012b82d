import { sqlMigration } from '#database/sql_migration'

// Every vote and order asks this, and planning it takes longer than running it. PL/pgSQL keeps its
// plan, as a prepared statement would if PgBouncer allowed one.
export default sqlMigration(`
  -- Each candidate's entry in the active period, or else in the last one that she stood in.
  create function latest_public_entries(candidate_ids integer[])
  returns table (entry entries, period voting_periods)
  language plpgsql stable set plan_cache_mode = force_generic_plan as $$
  begin
    return query select distinct on (candidate_id) entries, voting_periods from entries
    join candidates on candidates.id = candidate_id and taken_down_at is null
    join voting_periods on voting_periods.id = period_id and activated_at is not null
    where candidate_id = any(candidate_ids)
    order by candidate_id, is_active desc, is_skipped, activated_at desc, period_id desc;
  end $$;
`)
