import pg from 'pg'
import { contestTimeZone, isLive } from '#config/app'
import { sqlMigration } from '#database/sql_migration'

export default sqlMigration(`
  -- Triggers refuse through this, naming the rule as a constraint would, so that models can turn
  -- either kind of refusal into the same exception.
  create function refuse(rule text) returns void language plpgsql as $$
  begin
    raise exception 'refused by rule %', rule using errcode = 'check_violation', constraint = rule;
  end $$;

  create function refuse_change() returns trigger language plpgsql as $$
  begin
    perform refuse(tg_table_name || '_append_only');
  end $$;

  create table installation (
    id uuid primary key default gen_random_uuid(),
    mode text not null check (mode in ('local', 'live')),
    stripe_key_kind text check (stripe_key_kind in ('test', 'live')),
    time_zone text not null,
    packages_seeded_at timestamptz,
    -- When local mode finished giving a new database its first data.
    furnished_at timestamptz
  );
  create unique index installation_single_row on installation ((true));

  insert into installation (mode, time_zone)
  values ('${isLive ? 'live' : 'local'}', ${pg.escapeLiteral(contestTimeZone)});

  create function contest_time_zone() returns text language sql stable
  return (select time_zone from installation);

  -- pg-boss fills it. Left to pg-boss, two servers starting at once can collide in creating it.
  create schema if not exists pgboss;
`)
