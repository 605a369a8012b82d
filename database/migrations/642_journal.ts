import { sqlMigration } from '#database/sql_migration'

export default sqlMigration(`
  -- What the payment's disputes took from the balance or gave back: [{ id, amount, at }].
  alter table payments add column dispute_transactions jsonb not null default '[]';

  -- There is no row until either is known.
  create table books (
    id integer primary key check (id = 1),
    -- No row of the journal can be dated before this.
    closed_before timestamptz,
    -- When the last whole reading of Stripe's balance began.
    read_at timestamptz
  );

  create function keep_months_closed() returns trigger language plpgsql as $$
  begin
    if coalesce(new.closed_before, '-infinity') < old.closed_before then
      perform refuse('books_stay_closed');
    end if;
    return new;
  end $$;

  create trigger books_stay_closed before update on books
  for each row execute function keep_months_closed();
  create trigger books_append_only before delete or truncate on books
  for each statement execute function refuse_change();

  -- These two are copies of what Stripe holds in yen, for the whole account.
  create table payouts (
    id text primary key,
    amount bigint not null,
    status text not null,
    -- Stripe says what is in an automatic payout after a while, and never of a manual one.
    itemisation text not null check (itemisation in ('awaited', 'read', 'none')),
    made_at timestamptz not null,
    arrives_on date not null
  );

  create table balance_transactions (
    id text primary key,
    -- Stripe's reporting category.
    category text not null,
    source_id text,
    -- No foreign key: it may be another shop's, or one of ours that we have yet to hear of.
    payment_id text,
    payout_id text references payouts,
    amount bigint not null,
    fee bigint not null,
    -- The part of the fee that is tax.
    fee_tax bigint not null,
    made_at timestamptz not null,
    is_posted boolean not null default false
  );
  create index balance_transactions_by_payment on balance_transactions (payment_id);
  create index balance_transactions_by_payout on balance_transactions (payout_id, made_at, id);
  create index balance_transactions_to_post on balance_transactions (payment_id) where not is_posted;

  -- The kind of journal row that a category makes. A fee is a row of its own beside it.
  create function journal_kind(category text) returns text language sql immutable
  return case category
    when 'charge' then 'sale' when 'refund' then 'refund' when 'refund_failure' then 'refund_failure'
    when 'dispute' then 'chargeback' when 'dispute_reversal' then 'reversal'
    when 'fee' then 'fee' when 'tax' then 'fee'
  end;

  create table journal_entries (
    id bigint generated always as identity primary key,
    -- Its date in the books: when it happened or, if that month was over, when we learnt of it.
    booked_at timestamptz not null,
    happened_at timestamptz not null,
    kind text not null check (
      kind in ('sale', 'refund', 'refund_failure', 'chargeback', 'reversal', 'repayment', 'fee')
    ),
    -- The id of the payment, refund, repayment or balance transaction.
    reference text not null,
    payment_id text references payments,
    -- In yen with tax. Money that goes out is negative.
    amount bigint not null check (amount <> 0),
    -- Null for a fee, and for a payment that bought nothing.
    tax_rate_percent integer,
    tax bigint not null
  );
  create index journal_entries_by_date on journal_entries (booked_at, id);
  create index journal_entries_by_payment on journal_entries (payment_id);
  create unique index journal_entries_one_per_fee on journal_entries (reference) where kind = 'fee';

  create trigger journal_entries_append_only before update or delete or truncate on journal_entries
  for each statement execute function refuse_change();

  -- Closing takes this lock alone, so it waits for rows on their way in and is seen by later ones.
  create function date_journal_entry() returns trigger language plpgsql as $$
  begin
    perform pg_advisory_xact_lock_shared(12, 0);
    new.booked_at := greatest(new.booked_at, (select closed_before from books));
    return new;
  end $$;

  create trigger journal_entries_date before insert on journal_entries
  for each row execute function date_journal_entry();

  create function booking_time(happened_at timestamptz, learnt_at timestamptz) returns timestamptz
  language sql stable
  return case when happened_at < date_trunc('month', learnt_at, contest_time_zone())
    then learnt_at else happened_at end;

  -- The tax of a row is the change in the tax within what is left of the payment, rounded down as on
  -- its invoice. So parts of a refund take back exactly the tax of the sale.
  create function post_movement(
    payment payments, of_kind text, id_there text, yen bigint, happened timestamptz, learnt timestamptz
  ) returns void language plpgsql as $$
  begin
    insert into journal_entries
      (booked_at, happened_at, kind, reference, payment_id, amount, tax_rate_percent, tax)
    select booking_time(happened, learnt), happened, of_kind, id_there, payment.id, yen, rate,
      coalesce((so_far + yen) * rate / (100 + rate) - so_far * rate / (100 + rate), 0)
    from (
      select coalesce(sum(amount), 0)::bigint as so_far, (
        select tax_rate_percent from purchases where id = payment.purchase_id and payment.problem is null
      ) as rate
      from journal_entries where payment_id = payment.id and kind <> 'fee'
    ) earlier;
  end $$;

  -- Every movement of a payment's money that is known, from its own records or from Stripe's
  -- balance. Both name a movement by the same id. Only the balance has another currency in yen.
  create function movements_of(payment payments)
  returns table (kind text, reference text, amount bigint, happened_at timestamptz)
  language sql stable as $$
    select distinct on (kind, reference) kind, reference, amount, happened_at from (
      select * from (
        select 'sale', payment.id, payment.amount::bigint, payment.paid_at
        union all
        select 'refund', id, -amount, created_at from stripe_refunds where payment_id = payment.id
        union all
        select 'refund_failure', id, amount, failed_at from stripe_refunds
        where payment_id = payment.id and status = 'failed'
        union all
        select 'repayment', 'repayment_' || id, -amount, created_at from repayments
        where payment_id = payment.id
        union all
        select case when amount < 0 then 'chargeback' else 'reversal' end, id, amount, at
        from jsonb_to_recordset(payment.dispute_transactions) as (id text, amount bigint, at timestamptz)
      ) own where payment.currency = 'jpy'
      union all
      select journal_kind(category),
        case when category = 'charge' then payment_id when category like 'refund%' then source_id else id end,
        amount, made_at
      from balance_transactions
      where payment_id = payment.id and journal_kind(category) <> 'fee'
        and (category <> 'charge' or payment.currency <> 'jpy')
    ) known (kind, reference, amount, happened_at)
    where amount <> 0
    order by kind, reference, happened_at
  $$;

  -- Adds whatever the journal lacks about one payment. A payment of the other mode is not our money.
  create function post_payment(of_id text, learnt timestamptz) returns void language plpgsql as $$
  declare
    payment payments;
    due record;
  begin
    select * into payment from payments where id = of_id for no key update;
    if payment.problem = 'wrong_mode' then return; end if;

    -- Rows from before the journal was kept are sums without ids, and stand for the oldest movements.
    -- So it is the total of each kind that says how much is lacking, and the newest make that up.
    for due in
      with known as (select * from movements_of(payment)),
      posted as (select * from journal_entries where payment_id = of_id),
      gaps as (
        select kind, sign(sum(amount)) as direction, max(happened_at) as latest,
          abs(sum(amount)) - (select abs(coalesce(sum(amount), 0)) from posted where kind = known.kind) as lacking
        from known group by kind
      ),
      unposted as (
        select kind, reference, happened_at, direction, least(
          abs(amount),
          lacking + abs(amount) - sum(abs(amount)) over (partition by kind order by happened_at desc, reference)
        ) as yen
        from known join gaps using (kind)
        where (kind, reference) not in (select kind, reference from posted)
      )
      select * from (
        select kind, reference, happened_at, direction * yen as yen from unposted where yen > 0
        union all
        -- Such a sum took a chargeback to be for all that was left, and it was for a part.
        select kind, of_id, latest, direction * lacking from gaps
        where lacking < 0 and kind in ('chargeback', 'reversal')
      ) lacked
      order by kind <> 'sale', happened_at, yen
    loop
      perform post_movement(payment, due.kind, due.reference, due.yen::bigint, due.happened_at, learnt);
    end loop;
  end $$;

  -- At commit, by when the payment's refunds and repayments are saved too.
  create function post_changed_payment() returns trigger language plpgsql as $$
  begin
    perform post_payment(new.id, new.updated_at);
    return null;
  end $$;

  create constraint trigger payments_post after insert or update on payments
  deferrable initially deferred for each row execute function post_changed_payment();

  -- Earlier payments, each row dated when it happened. Of their refunds and chargebacks only the sums
  -- and the purchase's history were kept.
  do $$
  declare
    due record;
  begin
    for due in
      select payment, moved.*
      from payments payment,
      lateral (
        select min(created_at) filter (where status = 'refunded') as refunded_at,
          min(created_at) filter (where status = 'disputed') as disputed_at,
          max(created_at) as last_at
        from purchase_steps where purchase_id = payment.purchase_id and payment.problem is null
      ) history,
      lateral (
        select coalesce(nullif(lost_amount, 0), nullif(payment.amount - refunded_amount, 0), payment.amount) as disputed
      ) guess,
      lateral (
        select * from movements_of(payment)
        union all
        select 'refund', payment.id, -refunded_amount, coalesce(refunded_at, payment.updated_at)
        where refunded_amount > 0 and not exists (select from stripe_refunds where payment_id = payment.id)
        union all
        select 'chargeback', payment.id, -disputed, coalesce(disputed_at, last_at, payment.updated_at)
        where chargeback is not null
        union all
        select 'reversal', payment.id, disputed, coalesce(
          (select min(created_at) from purchase_steps
           where purchase_id = payment.purchase_id and created_at > disputed_at),
          last_at, payment.updated_at
        )
        where chargeback = 'won'
      ) moved (kind, reference, yen, happened_at)
      where currency = 'jpy' and problem is distinct from 'wrong_mode'
      order by greatest(happened_at, payment.paid_at), kind <> 'sale', yen
    loop
      perform post_movement(due.payment, due.kind, due.reference, due.yen, due.happened_at, due.happened_at);
    end loop;
  end $$;
`)
