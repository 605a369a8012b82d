import { sqlMigration } from '#database/sql_migration'

export default sqlMigration(`
  -- Numbers each question put to Stripe, so that a slow answer cannot overwrite a later one.
  create sequence stripe_readings;

  -- Money that Stripe took for this installation, by payment intent. Amounts are in the currency's
  -- smallest unit, which is the yen unless the problem says otherwise.
  create table payments (
    id text primary key,
    session_id text not null unique,
    purchase_id uuid references purchases,
    -- Why it bought nothing.
    problem text check (
      problem in ('no_purchase', 'wrong_session', 'wrong_amount', 'wrong_currency', 'wrong_mode')
    ),
    -- The ids that its metadata names, which are all there is to go on when the purchase is lost.
    named_ids jsonb not null,
    method text,
    currency text not null,
    amount integer not null check (amount >= 0),
    paid_at timestamptz not null,

    reading bigint not null,
    -- Refunds that have not failed, those still under way included.
    refunded_amount integer not null default 0 check (refunded_amount >= 0),
    refund_status text check (refund_status in ('pending', 'succeeded', 'failed')),
    chargeback text check (chargeback in ('open', 'won', 'lost')),
    lost_amount integer not null default 0 check (lost_amount >= 0),
    -- Paid back outside Stripe.
    repaid_amount integer not null default 0 check (repaid_amount >= 0),

    -- Set while a refund is still to be asked of Stripe.
    refund_wanted_at timestamptz,
    -- Stripe's code for why it would not make the last one.
    refund_error text,
    created_at timestamptz not null,
    updated_at timestamptz not null,
    constraint payments_purchase_or_problem
      check ((purchase_id is null) = (problem is not distinct from 'no_purchase'))
  );
  create index payments_by_purchase on payments (purchase_id);
  create unique index payments_one_per_purchase on payments (purchase_id) where problem is null;
  create index payments_to_refund on payments (refund_wanted_at) where refund_wanted_at is not null;

  create trigger payments_append_only before delete or truncate on payments
  for each statement execute function refuse_change();

  -- Where each payment's money is: paid = refunded + lost + repaid + disputed + held + kept.
  -- "Kept" paid for counted votes. It is negative where more went back than came in.
  create view takings as
  select payments.id as payment_id, purchase_id, period_id, candidate_id, currency, payments.paid_at,
    coalesce(tax_rate_percent, 0) as tax_rate_percent,
    amount as paid, refunded_amount as refunded, lost_amount as lost, repaid_amount as repaid,
    disputed, held, balance - disputed - held as kept
  from payments
  left join purchases on purchases.id = purchase_id,
  lateral (select amount - refunded_amount - lost_amount - repaid_amount as balance) remaining,
  lateral (
    select case when chargeback = 'open' then greatest(balance, 0) else 0 end as disputed,
      case when chargeback = 'open' or (problem is null and status = 'succeeded') then 0
      else greatest(balance, 0) end as held
  ) unearned;
`)
