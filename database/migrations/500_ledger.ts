import { sqlMigration } from '#database/sql_migration'

function appendOnly(...tables: string[]): string {
  return tables
    .map(
      (table) => `
        create trigger ${table}_append_only before update or delete or truncate on ${table}
        for each statement execute function refuse_change();`
    )
    .join('')
}

export default sqlMigration(`
  create table ledger_entries (
    period_id integer,
    position integer,
    at timestamptz not null,
    candidate_id integer,
    votes integer,
    -- So that a leaf hash cannot be found by trying the few possible entries.
    salt uuid not null,
    kind text not null,
    receipt bytea,
    details json,
    primary key (period_id, position)
  );
  -- A hash index holds four bytes of each key, where a B-tree would hold all 32.
  create index ledger_entries_by_receipt on ledger_entries using hash (receipt);
  create index ledger_entries_other_than_votes on ledger_entries (period_id, kind, position)
    where receipt is null;

  create function receipt_hash(code text) returns bytea language sql stable
  return sha256(convert_to(code, 'UTF8'));

  create function ledger_hour(at timestamptz) returns timestamptz language sql immutable
  return date_bin('1 hour', at, '2000-01-01T00:00:00Z');

  create function ledger_time(at timestamptz) returns text language sql stable
  return to_char(at at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS"Z"');

  -- The published text of an entry. Signed roots rest on every byte of it, so it can never change.
  create function ledger_line(entry ledger_entries) returns text language sql stable
  return concat(
    '{"type":"', entry.kind, '"',
    ',"candidate":' || entry.candidate_id,
    ',"votes":' || entry.votes,
    ',"at":"', ledger_time(entry.at), '"',
    ',"receipt":"' || encode(entry.receipt, 'hex') || '"',
    ',"details":' || entry.details::text,
    ',"salt":"', encode(uuid_send(entry.salt), 'hex'), '"}'
  );

  create function ledger_leaf(entry ledger_entries) returns bytea language sql stable
  return sha256(decode('00', 'hex') || convert_to(ledger_line(entry), 'UTF8'));

  -- The upper part of the tree, from which proofs are made.
  create table ledger_nodes (
    period_id integer,
    start integer,
    height smallint,
    hash bytea not null,
    primary key (period_id, start, height)
  );

  create table ledger_checkpoints (
    id bigint generated always as identity primary key,
    period_id integer not null references voting_periods,
    size integer not null check (size > 0),
    root text not null,
    signed_at timestamptz not null,
    public_key text not null,
    signature text not null,
    -- The peaks of the tree at this size, from which the next sealing carries on.
    peaks bytea not null,
    -- The first of its hour or of its key. These stay published when they are no longer the latest.
    is_listed boolean not null,
    unique (period_id, size)
  );
  create index ledger_checkpoints_listed on ledger_checkpoints (period_id, size) where is_listed;

  create table key_handovers (
    id integer generated always as identity primary key,
    from_key text not null,
    to_key text not null,
    signature text not null,
    created_at timestamptz not null
  );

  create table ledger_checks (
    id integer generated always as identity primary key,
    period_id integer not null references voting_periods,
    entries integer not null,
    differences jsonb not null,
    checked_at timestamptz not null
  );
  create index ledger_checks_by_period on ledger_checks (period_id, id);

  ${appendOnly('ledger_entries', 'ledger_nodes', 'ledger_checkpoints', 'key_handovers', 'ledger_checks')}
`)
