import { sqlMigration } from '#database/sql_migration'

export default sqlMigration(`
  -- Text as staff search it: letter case, character width and spaces make no difference.
  create function voter_search_text(typed text) returns text language sql immutable parallel safe
  return replace(lower(normalize(typed, nfkc)), ' ', '');

  create table users (
    id integer generated always as identity primary key,
    provider text not null constraint users_known_provider check (provider in ('facebook', 'instagram')),
    provider_id text,
    -- Instagram has a second id, that of the professional account itself.
    provider_account_id text,
    name text,
    email text,
    nickname text constraint users_nickname_length check (char_length(nickname) between 1 and 20),
    search_text text generated always as (voter_search_text(
      coalesce(name, '') || chr(10) || coalesce(email, '') || chr(10) || coalesce(nickname, '')
    )) stored,
    session_version integer not null default 0,
    -- The day on which an account that she deleted had already voted.
    carried_vote_day date,
    banned_at timestamptz,
    deleted_at timestamptz,
    last_login_at timestamptz not null,
    created_at timestamptz not null,
    constraint users_one_per_identity unique (provider, provider_id),
    constraint users_identified_or_anonymised check (
      case when deleted_at is null then coalesce(provider_id, '') <> ''
      else num_nonnulls(provider_id, provider_account_id, name, email, nickname) = 0 end
    )
  );
  create index users_by_provider_account on users (provider_account_id)
    where provider_account_id is not null;

  create function guard_user() returns trigger language plpgsql as $$
  begin
    if old.deleted_at is not null and new.deleted_at is null then
      perform refuse('users_stay_deleted');
    end if;
    -- Otherwise her votes could be handed to someone else.
    if new.provider <> old.provider or new.provider_id <> old.provider_id then
      perform refuse('users_keep_identity');
    end if;
    if (old.banned_at is null and new.banned_at is not null)
      or (old.deleted_at is null and new.deleted_at is not null) then
      new.session_version := old.session_version + 1;
    end if;
    return new;
  end $$;

  create trigger users_guard before update on users for each row execute function guard_user();

  create trigger users_append_only before delete or truncate on users
  for each statement execute function refuse_change();
`)
