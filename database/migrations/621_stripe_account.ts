import { sqlMigration } from '#database/sql_migration'

export default sqlMigration(`
  -- What Stripe last said of the account to each key. The id is a hash of the key.
  create table stripe_accounts (
    id text primary key,
    -- The permissions that reading a payment back needs, and that the key lacks.
    missing_permissions text[] not null,
    -- The payment methods that are active, or null if Stripe does not say.
    methods text[],
    checked_at timestamptz not null
  );

  -- When the last request that nobody waits for may go, by PostgreSQL's clock. All servers share it.
  create unlogged table stripe_budget (
    id boolean primary key default true check (id),
    last_turn_at timestamptz not null
  );

  -- When each of the wider kinds of reconciliation last began.
  create table reconciliation_rounds (
    kind text primary key check (kind in ('hourly', 'whole')),
    begun_at timestamptz not null
  );
`)
