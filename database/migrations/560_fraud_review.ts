import { sqlMigration } from '#database/sql_migration'

export default sqlMigration(`
  -- The network of each account's first sign-in, as a keyed hash.
  create table voter_networks (
    user_id integer primary key references users,
    network_hash text not null,
    seen_at timestamptz not null
  );

  create function forget_network_of_user() returns trigger language plpgsql as $$
  begin
    delete from voter_networks where user_id = new.id;
    return null;
  end $$;

  create trigger users_forget_network after update of deleted_at on users
  for each row when (new.deleted_at is not null) execute function forget_network_of_user();

  -- Sign-ins since the close belong to the next period, if there is one to review.
  create function forget_networks_of_period() returns trigger language plpgsql as $$
  begin
    delete from voter_networks where seen_at < closes_at(new) or not exists (
      select from voting_periods where certified_at is null and ends_at > new.ends_at
    );
    return null;
  end $$;

  create trigger voting_periods_forget_networks after update of certified_at on voting_periods
  for each row when (old.certified_at is null and new.certified_at is not null)
  execute function forget_networks_of_period();

  create table fraud_scans (
    period_id integer primary key references voting_periods on delete cascade,
    -- Set while staff are waiting for a scan.
    requested_at timestamptz,
    -- When the last finished scan began, and how many votes it read.
    scanned_at timestamptz,
    votes integer
  );

  -- A group's votes never change. A scan that finds other votes makes another group.
  create table fraud_groups (
    id integer generated always as identity primary key,
    period_id integer not null references voting_periods,
    candidate_id integer not null references candidates,
    fingerprint text not null unique,
    evidence jsonb not null,
    accounts integer not null,
    votes integer not null,
    status text not null default 'open'
      check (status in ('open', 'dismissed', 'voided', 'reinstated')),
    created_at timestamptz not null
  );

  create table fraud_group_votes (
    vote_id bigint primary key references votes,
    group_id integer not null references fraud_groups on delete cascade
  );
  create index fraud_group_votes_by_group on fraud_group_votes (group_id);
`)
