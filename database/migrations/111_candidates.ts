import { sqlMigration } from '#database/sql_migration'

export default sqlMigration(`
  create table candidates (
    id integer generated always as identity primary key,
    name text not null constraint candidates_named check (name ~ '[^[:space:]\u3000]'),
    reading text,
    -- Her name in Latin script.
    name_en text,
    hometown text,
    hometown_en text,
    age integer constraint candidates_age check (age between 1 and 120),
    height_cm real constraint candidates_height check (height_cm between 50 and 250),
    occupation text,
    occupation_en text,
    hobbies text[] not null default '{}',
    hobbies_en text[] not null default '{}',
    achievements text[] not null default '{}',
    achievements_en text[] not null default '{}',
    motto text,
    motto_en text,
    dream text,
    dream_en text,
    message text,
    message_en text,
    social_links text[] not null default '{}'
      constraint candidates_web_links check (array_to_string(social_links, ' ') ~* '^(https?://[^ ]+( |$))*$'),
    display_order integer not null default 0,
    taken_down_at timestamptz,
    created_at timestamptz not null,
    updated_at timestamptz not null
  );

  create table entries (
    id integer generated always as identity primary key,
    period_id integer not null references voting_periods on delete cascade,
    candidate_id integer not null references candidates on delete cascade,
    number integer not null constraint entries_number_range check (number between 0 and 999999),
    withdrawn_at timestamptz,
    certified_votes integer,
    created_at timestamptz not null,
    constraint entries_one_per_candidate unique (period_id, candidate_id),
    constraint entries_one_per_number unique (period_id, number) deferrable
  );
  create index entries_by_candidate on entries (candidate_id);

  create function guard_entry() returns trigger language plpgsql as $$
  declare
    entry entries := coalesce(old, new);
  begin
    if tg_op = 'UPDATE' and (new.period_id, new.candidate_id) <> (old.period_id, old.candidate_id) then
      perform refuse('entries_append_only');
    end if;
    perform shut_gate(entry.period_id);
    if exists (select from voting_periods where id = entry.period_id and certified_at is not null) then
      perform refuse('period_certified');
    end if;
    return coalesce(new, old);
  end $$;

  create trigger entries_guard before insert or update or delete on entries
  for each row execute function guard_entry();
`)
