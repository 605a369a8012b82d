import { sqlMigration } from '#database/sql_migration'

/** An event's span is that of the sessions that take place. A ticket sale's date is not the event's. */
export default sqlMigration(`
  drop trigger event_timeline_items_span_on_insert on event_timeline_items;
  drop trigger event_timeline_items_span_on_update on event_timeline_items;
  drop trigger event_timeline_items_span_on_delete on event_timeline_items;

  create or replace function refresh_event_spans() returns trigger language plpgsql as $$
  begin
    update events set starts_at = span.starts_at, ends_at = span.ends_at
    from (select distinct event_key from changed) touched, lateral (
      select min(start_at) as starts_at, max(session_end(session)) as ends_at
      from event_sessions session where event_key = touched.event_key and not cancelled
    ) span
    where events.key = touched.event_key and events.key = any (array(select event_key from changed))
      and (events.starts_at, events.ends_at) is distinct from (span.starts_at, span.ends_at);
    return null;
  end $$;

  update events set starts_at = null, ends_at = null
  where starts_at is not null and not exists (select from event_sessions where event_key = events.key);
`)
