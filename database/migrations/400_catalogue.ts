import { sqlMigration } from '#database/sql_migration'

/** Compared byte by byte, so that the order of a list is the same on every server. */
const KEY = `text collate "C"`

const NAMED = `
  key ${KEY} primary key check (key ~ '^[A-Za-z0-9][A-Za-z0-9_-]*$'),
  name text not null`

/** What sessions and timeline items share. `revision` counts edits, for calendar programs. */
function partOfEvent(table: string, columns: string): string {
  return `
    create table ${table} (
      event_key ${KEY} references events on delete cascade,
      key ${KEY},
      ${columns},
      revision integer not null,
      created_at timestamptz not null,
      updated_at timestamptz not null,
      primary key (event_key, key)
    );
    create unique index ${table}_one_per_id on ${table} (translate(event_key || '_' || key, '-', '_'));`
}

function listOfSession(table: string, howManyKeys: string): string {
  const indexes = ['project_key', 'group_key', 'person_key'].map(
    (key) => `create index on ${table} (${key}, event_key) where ${key} is not null;`
  )
  return `
    create table ${table} (
      event_key ${KEY},
      session_key ${KEY},
      position integer,
      project_key ${KEY} references projects,
      group_key ${KEY} references groups,
      person_key ${KEY} references people,
      primary key (event_key, session_key, position),
      foreign key (event_key, session_key) references event_sessions on delete cascade,
      check (num_nonnulls(project_key, group_key, person_key) ${howManyKeys})
    );
    ${indexes.join('\n')}`
}

export default sqlMigration(`
  create table projects (${NAMED}, image_url text);
  create table groups (${NAMED}, image_color text, image_url text);
  create table venues (${NAMED}, area text, city text);
  create table people (
    ${NAMED}, image_color text, image_url text,
    candidate_id integer references candidates on delete set null
  );
  create index people_by_candidate on people (candidate_id) where candidate_id is not null;

  create table events (
    key ${KEY} primary key check (key ~ '^[A-Za-z0-9][A-Za-z0-9_-]*$'),
    type text not null check (type in (
      'live', 'fan_meeting', 'release_event', 'stage_play', 'festival', 'broadcast', 'exhibition',
      'talk', 'others'
    )),
    title text not null,
    subtitle text,
    status text not null check (status in ('draft', 'published', 'archived', 'cancelled')),
    official_url text,
    source_checked_at timestamptz,
    organizer_name text,
    ticket_types jsonb not null check (jsonb_typeof(ticket_types) = 'array'),
    search_text text not null,
    revision integer not null,
    created_at timestamptz not null,
    updated_at timestamptz not null
  );
  create unique index events_one_per_id on events (translate(key, '-', '_'));

  ${partOfEvent(
    'event_sessions',
    `name text,
     open_at timestamptz check (open_at <= start_at),
     start_at timestamptz not null,
     end_at timestamptz check (end_at > start_at),
     venue_key ${KEY} references venues`
  )}
  create index event_sessions_by_venue on event_sessions (venue_key, event_key);

  ${partOfEvent(
    'event_timeline_items',
    `title text not null,
     description text,
     starts_at timestamptz not null,
     ends_at timestamptz check (ends_at >= starts_at),
     all_day boolean not null,
     source_url text,
     display_order integer not null`
  )}

  ${listOfSession('event_session_casts', '>= 1')}
  ${listOfSession('event_session_headlines', '= 1')}
`)
