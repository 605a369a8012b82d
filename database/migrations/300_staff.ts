import { sqlMigration } from '#database/sql_migration'

export default sqlMigration(`
  create domain staff_role as text check (value in ('owner', 'editor', 'auditor'));

  create table staff_members (
    id integer generated always as identity primary key,
    email text not null constraint staff_members_one_per_email unique check (email = lower(email)),
    role staff_role not null,
    -- Both are absent between a reset and her next set-up.
    password_hash text,
    encrypted_secret text,
    -- The 30-second step of the last authenticator code that was accepted.
    last_code_step integer not null default 0,
    recovery_code_hashes text[] not null default '{}',
    failed_attempts integer not null default 0,
    paused_until timestamptz,
    session_version integer not null default 0,
    last_sign_in_at timestamptz,
    created_at timestamptz not null,
    check ((password_hash is null) = (encrypted_secret is null))
  );

  create function keep_an_owner() returns trigger language plpgsql as $$
  begin
    -- Two owners who remove each other at once would each still see the other.
    perform pg_advisory_xact_lock(31, 0);
    if not exists (select from staff_members where role = 'owner' and password_hash is not null) then
      perform refuse('staff_members_keep_an_owner');
    end if;
    return null;
  end $$;

  create trigger staff_members_keep_an_owner after update of role or delete on staff_members
  for each row when (old.role = 'owner') execute function keep_an_owner();

  create table setup_links (
    id integer generated always as identity primary key,
    token_hash text not null unique,
    -- Absent on the link for the first owner, who types her own.
    email text unique nulls not distinct check (email = lower(email)),
    role staff_role not null,
    issuer_id integer references staff_members on delete cascade,
    expires_at timestamptz not null
  );

  create table staff_sessions (
    id text primary key,
    data text not null,
    expires_at timestamptz not null
  );
`)
