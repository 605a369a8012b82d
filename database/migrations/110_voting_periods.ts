import { sqlMigration } from '#database/sql_migration'

export default sqlMigration(`
  create table voting_periods (
    id integer generated always as identity primary key,
    name text not null constraint voting_periods_named check (btrim(name) <> ''),
    name_en text,
    starts_at timestamptz not null,
    -- The last second in which votes count, all of it.
    ends_at timestamptz not null,
    -- The exact instant, when staff closed it early within that last second.
    closed_at timestamptz,
    is_active boolean not null default false,
    -- When it first became active. Until then the public does not see it.
    activated_at timestamptz,
    -- When it is to take over from the active period by itself.
    scheduled_at timestamptz,
    certified_at timestamptz,

    results_visibility text not null default 'full'
      check (results_visibility in ('full', 'ranks', 'hidden')),
    results_hidden_from timestamptz,
    rotates_order boolean not null default false,
    pause text not null default 'none' check (pause in ('none', 'sales', 'all')),
    pause_notice text,
    pause_notice_en text,

    created_at timestamptz not null,
    updated_at timestamptz not null,
    constraint voting_periods_end_after_start check (ends_at > starts_at),
    constraint voting_periods_active_is_public check (activated_at is not null or not is_active)
  );
  create unique index voting_periods_one_active on voting_periods ((true)) where is_active;

  create function closes_at(period voting_periods) returns timestamptz language sql stable
  return coalesce(period.closed_at, period.ends_at + interval '1 second');

  -- Each vote holds its period's gate open until it commits, and whatever changes the rules for
  -- votes shuts it. So a close or a withdrawal waits for votes in flight, and later votes see it.
  -- Advisory locks queue fairly and write nothing, where a shared row lock would do neither.
  create function hold_gate(period_id integer) returns void language sql
  return pg_advisory_xact_lock_shared(1, period_id);

  create function shut_gate(period_id integer) returns void language sql
  return pg_advisory_xact_lock(1, period_id);

  create function guard_period() returns trigger language plpgsql as $$
  begin
    if tg_op = 'DELETE' then
      if old.activated_at is not null then perform refuse('voting_periods_kept'); end if;
      return old;
    end if;
    if old.activated_at is not null and new.activated_at is null then
      perform refuse('voting_periods_kept');
    end if;
    if old.certified_at is not null
      and (new.starts_at, new.ends_at, new.closed_at, new.certified_at)
        is distinct from (old.starts_at, old.ends_at, old.closed_at, old.certified_at) then
      perform refuse('period_certified');
    end if;
    perform shut_gate(old.id);
    return new;
  end $$;

  create trigger voting_periods_guard before update or delete on voting_periods
  for each row execute function guard_period();

  create table deadline_changes (
    id integer generated always as identity primary key,
    period_id integer not null references voting_periods,
    old_ends_at timestamptz not null,
    new_ends_at timestamptz not null,
    reason text not null check (btrim(reason) <> ''),
    created_at timestamptz not null
  );

  create trigger deadline_changes_append_only before update or delete or truncate
  on deadline_changes for each statement execute function refuse_change();
`)
