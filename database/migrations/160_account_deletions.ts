import { sqlMigration } from '#database/sql_migration'

export default sqlMigration(`
  -- What a deleted account leaves for the next one of the same person. No row names the account.
  create table kept_identities (
    identity_hash text primary key,
    carried_vote_day date,
    banned_at timestamptz,
    -- The ban is kept until this period ends, wherever its end is moved to.
    ban_period_id integer references voting_periods,
    deleted_on date not null
  );

  create table deletion_requests (
    confirmation_code text primary key,
    provider text not null,
    created_at timestamptz not null
  );
`)
