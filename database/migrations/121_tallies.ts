import { sqlMigration } from '#database/sql_migration'

/**
 * Adds `changes` (a vote's columns, with +1 or -1 as `delta` and likewise `voided`) to all three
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

    insert into supporter_tallies as tally (period_id, candidate_id, user_id, votes)
    select period_id, candidate_id, user_id, sum(delta)
    from (${changes}) changes group by 1, 2, 3 order by 1, 2, 3
    on conflict (user_id, period_id, candidate_id) do update set votes = tally.votes + excluded.votes;`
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

  create table supporter_tallies (
    user_id integer,
    period_id integer,
    candidate_id integer,
    votes integer not null,
    primary key (user_id, period_id, candidate_id)
  );
  create index supporter_tallies_by_votes
    on supporter_tallies (period_id, candidate_id, votes desc, user_id);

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
