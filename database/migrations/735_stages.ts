import { sqlMigration } from '#database/sql_migration'

export default sqlMigration(`
  -- All that a screen shows follows from this row, so any server can answer it, after a restart too.
  create table stages (
    id integer generated always as identity primary key,
    period_id integer not null unique references voting_periods on delete cascade,
    token_hash text unique,
    encrypted_token text,
    scene text not null default 'standby'
      check (scene in ('standby', 'vote', 'ranking', 'rehearsal', 'reveal')),
    -- Such as {title:7,place:2,title:5}. Null for the usual order.
    running_order text[],
    reveal_step integer not null default 0 check (reveal_step >= 0),
    rehearsal_step integer not null default 0 check (rehearsal_step >= 0),
    -- Rises with each direction, so that one given from a stale page can be told.
    cue integer not null default 0,
    stepped_at timestamptz
  );
`)
