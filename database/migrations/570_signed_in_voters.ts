import { sqlMigration } from '#database/sql_migration'

// Every signed-in request asks this, and planning it took three times as long as running it.
// PL/pgSQL keeps its plan, as a prepared statement would if PgBouncer allowed one. That plan may be
// made while the tables are still small, so it is told to use their indexes.
export default sqlMigration(`
  create function signed_in_voters(ids integer[])
  returns table (voter users, last_vote_day date, given_votes json)
  language plpgsql stable set plan_cache_mode = force_generic_plan set enable_seqscan = off as $$
  begin
    return query select users,
      (select max(contest_day) from votes where user_id = users.id and kind = 'free'),
      (select json_object_agg(concat(period_id, ':', candidate_id), votes)
        from supporter_tallies where user_id = users.id)
    from users where id = any(ids);
  end $$;
`)
