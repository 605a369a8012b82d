import { sqlMigration } from '#database/sql_migration'

export default sqlMigration(`
  -- Each refund as Stripe last reported it. Reconciliation adds those that were made before this table.
  create table stripe_refunds (
    id text primary key,
    payment_id text not null references payments,
    amount integer not null check (amount > 0),
    status text not null check (status in ('pending', 'requires_action', 'succeeded', 'failed')),
    -- Stripe's code for why it is pending or has failed.
    reason text,
    -- By Stripe's clock. The other two are when we heard, and a refund can have both.
    created_at timestamptz not null,
    succeeded_at timestamptz,
    failed_at timestamptz
  );
  create index stripe_refunds_by_payment on stripe_refunds (payment_id);

  -- Money that staff paid back outside Stripe.
  create table repayments (
    id integer generated always as identity primary key,
    payment_id text not null references payments,
    amount integer not null check (amount > 0),
    reason text not null,
    actor_name text not null,
    created_at timestamptz not null
  );
  create index repayments_by_payment on repayments (payment_id);

  create trigger repayments_append_only before update or delete or truncate on repayments
  for each statement execute function refuse_change();

  insert into repayments (payment_id, amount, reason, actor_name, created_at)
  select subject_id, (after ->> 'repaidAmount')::integer - (before ->> 'repaidAmount')::integer,
    reason, actor_name, created_at
  from changes where action = 'payment.repay' order by id;

  alter table payments
    -- The part of refunded_amount that has not reached the buyer.
    add column refunding_amount integer not null default 0 check (refunding_amount >= 0),
    -- The card's issuer has reported fraud, and staff have chosen to keep the payment all the same.
    add column fraud_warned_at timestamptz,
    add column fraud_dismissed_at timestamptz,
    drop constraint payments_refund_status_check,
    add constraint payments_refund_status_check
      check (refund_status in ('pending', 'requires_action', 'succeeded', 'failed'));
  update payments set refunding_amount = refunded_amount where refund_status = 'pending';

  create index payments_warned_of on payments (fraud_warned_at) where fraud_warned_at is not null;
  create index payments_with_refunds on payments (paid_at)
    where refund_status is not null or refund_wanted_at is not null or refund_error is not null;

  -- Where each payment's money is: paid = refunded + refunding + lost + repaid + disputed + held + kept.
  -- "Kept" paid for counted votes. It is negative where more went back than came in.
  create or replace view takings as
  select payments.id as payment_id, purchase_id, period_id, candidate_id, currency, payments.paid_at,
    coalesce(tax_rate_percent, 0) as tax_rate_percent,
    amount as paid, refunded_amount - refunding_amount as refunded, lost_amount as lost,
    repaid_amount as repaid, disputed, held, balance - disputed - held as kept,
    refunding_amount as refunding,
    case
      when chargeback = 'open' then 'disputed'
      when refund_status = 'requires_action' then 'refund_needs_action'
      when refund_status = 'pending' then 'refund_pending'
      when balance <= 0 then 'refunded'
      when refund_wanted_at is not null then 'refund_due'
      when refund_error is not null or refund_status = 'failed' then 'refund_failed'
      when balance < amount then 'money_held'
      when problem is not null then 'mismatch'
      else status
    end as state
  from payments
  left join purchases on purchases.id = purchase_id,
  lateral (select amount - refunded_amount - lost_amount - repaid_amount as balance) remaining,
  lateral (
    select case when chargeback = 'open' then greatest(balance, 0) else 0 end as disputed,
      case when chargeback = 'open' or (problem is null and status = 'succeeded') then 0
      else greatest(balance, 0) end as held
  ) unearned;

  -- What every page and export says of a purchase. Without a payment of its own, a mismatched one speaks.
  create view purchase_money as
  select id as purchase_id,
    case
      when status in ('processing', 'succeeded') then status
      when status = 'refunded' and price_yen = 0 then 'taken_back'
      else coalesce(state, status)
    end as state,
    coalesce(currency, 'jpy') as currency, coalesce(refunded + lost + repaid, 0) as returned,
    coalesce(refunding, 0) as refunding, coalesce(held, 0) as owed
  from purchases left join lateral (
    select state, currency, refunded, lost, repaid, refunding, held from takings
    where purchase_id = purchases.id
    order by (payment_id = payment_intent_id) is true desc, held desc, payment_id limit 1
  ) money on true;
`)
