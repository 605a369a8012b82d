import { sqlMigration } from '#database/sql_migration'

export default sqlMigration(`
  alter table events add was_cancelled boolean
    constraint events_was_cancelled check (was_cancelled is null or (was_cancelled and status in ('archived', 'draft')));

  -- A table cannot gain a default while a function's body holds its row type.
  drop function session_end;
  alter table event_sessions add cancelled boolean not null default false;
  create function session_end(session event_sessions) returns timestamptz language sql stable
  return coalesce(session.end_at, session.start_at + interval '3 hours');

  drop index event_sessions_by_venue;
  create index event_sessions_by_venue on event_sessions (venue_key, event_key) include (cancelled);

  -- Calendar programs ignore an entry that comes back with a lower sequence than they have seen.
  create table deleted_events (
    public_id text collate "C" primary key,
    next_revision integer not null
  );
`)
