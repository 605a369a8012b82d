import { sqlMigration } from '#database/sql_migration'

export default sqlMigration(`
  create table users (
    id integer generated always as identity primary key,
    provider text not null constraint users_known_provider check (provider in ('facebook', 'instagram')),
    provider_id text,
    -- Instagram has a second id, that of the professional account itself.
    provider_account_id text,
    name text,
    email text,
    nickname text,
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

  create trigger users_append_only before delete or truncate on users
  for each statement execute function refuse_change();
`)
