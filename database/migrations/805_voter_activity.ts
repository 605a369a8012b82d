import { sqlMigration } from '#database/sql_migration'

// Every signed-in request asks this. It is PL/pgSQL for the sake of its plan, as `latest_public_entries` is.
export default sqlMigration(`
  -- For each voter and day asked: her account, and what pages and the daily rule need of her votes.
  create function voter_activity(user_ids integer[], days date[])
  returns table (place bigint, account users, activity json)
  language plpgsql stable set plan_cache_mode = force_generic_plan as $$
  begin
    return query select asked.place, voter, json_build_object(
      'hasVoted', (
        select count(*) > 0 from votes where kind = 'free' and user_id = asked.id and contest_day = asked.day
      ),
      'lastCandidateId', (
        select candidate_id from votes where kind = 'free' and user_id = asked.id
        order by contest_day desc limit 1
      ),
      'given', array(
        select array[period_id, candidate_id, votes] from supporter_tallies where user_id = asked.id
      )
    )
    from unnest(user_ids, days) with ordinality asked (id, day, place),
    lateral (select users voter from users where id = asked.id limit 1) found;
  end $$;
`)
