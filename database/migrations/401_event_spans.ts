import { sqlMigration } from '#database/sql_migration'

const SOURCES = ['event_sessions', 'event_timeline_items']

const CHANGED_ROWS = { insert: 'new', update: 'new', delete: 'old' }

const triggers = SOURCES.flatMap((table) =>
  Object.entries(CHANGED_ROWS).map(
    ([operation, rows]) => `
      create trigger ${table}_span_on_${operation} after ${operation} on ${table}
      referencing ${rows} table as changed for each statement execute function refresh_event_spans();`
  )
)

/** Each event keeps its span on its row, so that a list reads only the rows that it shows. */
export default sqlMigration(`
  alter table events add starts_at timestamptz, add ends_at timestamptz;

  create function session_end(session event_sessions) returns timestamptz language sql stable
  return coalesce(session.end_at, session.start_at + interval '3 hours');

  -- The first instant after it. An all-day item lasts until the midnight after its last day.
  create function timeline_item_end(item event_timeline_items) returns timestamptz language sql stable
  return case when item.all_day then
    ((coalesce(item.ends_at, item.starts_at) at time zone contest_time_zone())::date + 1)::timestamp
      at time zone contest_time_zone()
  else coalesce(item.ends_at, item.starts_at) end;

  create function refresh_event_spans() returns trigger language plpgsql as $$
  begin
    update events set starts_at = span.starts_at, ends_at = span.ends_at
    from (
      select event_key, coalesce(sessions.starts_at, items.starts_at) as starts_at,
        coalesce(sessions.ends_at, items.ends_at) as ends_at
      from (select distinct event_key from changed) touched,
      lateral (
        select min(start_at) as starts_at, max(session_end(session)) as ends_at
        from event_sessions session where event_key = touched.event_key
      ) sessions,
      lateral (
        select min(starts_at) as starts_at, max(timeline_item_end(item)) as ends_at
        from event_timeline_items item where event_key = touched.event_key
      ) items
    ) span
    where events.key = span.event_key and events.key = any (array(select event_key from changed))
      and (events.starts_at, events.ends_at) is distinct from (span.starts_at, span.ends_at);
    return null;
  end $$;

  ${triggers.join('')}

  create index events_listed_by_start on events (starts_at, key) where status in ('published', 'cancelled');
  create index events_listed_by_end on events (ends_at, key) where status in ('published', 'cancelled');
  create index events_by_status_and_start on events (status, starts_at, key) where status <> 'published';
  create index events_by_status_and_end on events (status, ends_at, key) where status <> 'published';
  create index events_by_type on events (type);
  create index events_by_span on events using gist (tstzrange(starts_at, ends_at)) where starts_at is not null;
  -- The planner ignores the statistics of a partial index, and would take every instant to be busy.
  create statistics events_span on (tstzrange(starts_at, ends_at)) from events;
`)
