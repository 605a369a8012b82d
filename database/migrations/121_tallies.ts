import { sqlMigration } from '#database/sql_migration'

/**
 * Adds `changes` (a vote's columns, with +1 or -1 as `delta` and likewise `voided`) to all the
 * tallies. Rows are locked table by table and in key order, so two statements cannot deadlock.
 */
function addToTallies(changes: string): string {
  const sums = `
    coalesce(sum(delta) filter (where kind = 'free'), 0),
    coalesce(sum(delta) filter (where kind = 'paid'), 0)`

  return `
    insert into entry_tallies as tally (period_id, candidate_id, slot, free, paid, voided)
    select period_id, candidate_id, own_slot, ${sums}, sum(voided)
    from (${changes}) changes group by 1, 2 order by 1, 2
    on conflict (period_id, candidate_id, slot) do update set
      free = tally.free + excluded.free,
      paid = tally.paid + excluded.paid,
      voided = tally.voided + excluded.voided;

    insert into hourly_tallies as tally (period_id, candidate_id, hour, slot, free, paid)
    select period_id, candidate_id, date_trunc('hour', cast_at, zone), own_slot, ${sums}
    from (${changes}) changes group by 1, 2, 3 order by 1, 2, 3
    on conflict (period_id, hour, candidate_id, slot) do update set
      free = tally.free + excluded.free,
      paid = tally.paid + excluded.paid;

    insert into daily_tallies as tally (period_id, day, candidate_id, slot, votes)
    select period_id, contest_day, candidate_id, own_slot, sum(delta)
    from (${changes}) changes group by 1, 2, 3 order by 1, 2, 3
    on conflict (period_id, day, candidate_id, slot) do update set votes = tally.votes + excluded.votes;

    with given as (
      select user_id, period_id, candidate_id, sum(delta) as delta
      from (${changes}) changes group by 1, 2, 3
    ), raised as (
      insert into supporter_tallies as tally (user_id, period_id, candidate_id, votes)
      select * from given order by period_id, candidate_id, user_id
      on conflict (user_id, period_id, candidate_id) do update set votes = tally.votes + excluded.votes
      returning *
    ), moved as (
      -- Grouped and not joined: a join planned once for a single vote would crawl through a bulk.
      select period_id, candidate_id, sum(votes) as votes, sum(delta) as delta from (
        select user_id, period_id, candidate_id, votes, 0 as delta from raised
        union all select user_id, period_id, candidate_id, 0, delta from given
      ) halves group by user_id, period_id, candidate_id
    )
    insert into supporter_levels as tally (period_id, candidate_id, votes, slot, supporters)
    select period_id, candidate_id, level, own_slot, sum(step)
    from moved, lateral (values (votes, 1), (votes - delta, -1)) steps (level, step)
    where level > 0 group by 1, 2, 3 order by 1, 2, 3
    on conflict (period_id, candidate_id, votes, slot) do update set
      supporters = tally.supporters + excluded.supporters;`
}

/**
 * A candidate's total is spread over 16 rows, one chosen by the connection, so that a crowd voting
 * for her does not queue on one row. A single slot may go below zero; only their sum means anything.
 */
const DECLARATIONS = `
  declare
    own_slot integer := pg_backend_pid() % 16;
    zone text := (select time_zone from installation);`

const DELTA = `case action when 'void' then -1 else 1 end`

export default sqlMigration(`
  create table entry_tallies (
    period_id integer,
    candidate_id integer,
    slot smallint,
    free integer not null,
    paid integer not null,
    voided integer not null,
    primary key (period_id, candidate_id, slot)
  ) with (fillfactor = 20);

  create table hourly_tallies (
    period_id integer,
    hour timestamptz,
    candidate_id integer,
    slot smallint,
    free integer not null,
    paid integer not null,
    primary key (period_id, hour, candidate_id, slot)
  ) with (fillfactor = 70);

  create table daily_tallies (
    period_id integer,
    day date,
    candidate_id integer,
    slot smallint,
    votes integer not null,
    primary key (period_id, day, candidate_id, slot)
  ) with (fillfactor = 70);

  create table supporter_tallies (
    user_id integer,
    period_id integer,
    candidate_id integer,
    votes integer not null,
    primary key (user_id, period_id, candidate_id)
  );
  create index supporter_tallies_by_votes
    on supporter_tallies (period_id, candidate_id, votes desc, user_id);

  -- How many supporters have given each number of votes, which gives anyone's place among them.
  create table supporter_levels (
    period_id integer,
    candidate_id integer,
    votes integer,
    slot smallint,
    supporters integer not null,
    primary key (period_id, candidate_id, votes, slot)
  ) with (fillfactor = 50);

  create function tally_votes() returns trigger language plpgsql as $$ ${DECLARATIONS}
  begin
    ${addToTallies('select *, 1 as delta, 0 as voided from new_votes')}
    return null;
  end $$;

  create trigger votes_2_tally after insert on votes referencing new table as new_votes
  for each statement execute function tally_votes();

  create function tally_voidings() returns trigger language plpgsql as $$ ${DECLARATIONS}
  begin
    ${addToTallies(`
      select votes.*, ${DELTA} as delta, -(${DELTA}) as voided
      from new_voidings join votes on votes.id = new_voidings.vote_id
      union all
      select votes.*, ${DELTA}, -(${DELTA})
      from new_voidings join votes on votes.purchase_id = new_voidings.purchase_id`)}
    return null;
  end $$;

  create trigger voidings_2_tally after insert on voidings referencing new table as new_voidings
  for each statement execute function tally_voidings();
`)
