import { sqlMigration } from '#database/sql_migration'

export default sqlMigration(`
  create table purchases (
    id uuid primary key default gen_random_uuid(),
    user_id integer not null references users,
    period_id integer not null,
    candidate_id integer not null,
    receipt_code text not null unique,
    locale text not null default 'ja' check (locale in ('ja', 'en')),

    -- The package and the seller as they were. No foreign key: a package may be deleted.
    package_id integer not null,
    package_name text not null,
    package_name_en text,
    votes integer not null constraint purchases_votes check (votes between 1 and 10000),
    price_yen integer not null constraint purchases_price check (price_yen = 0 or price_yen >= 50),
    tax_rate_percent integer not null check (tax_rate_percent between 0 and 100),
    seller_name text not null,
    seller_address text,
    seller_registration_number text,

    provider text not null,
    session_id text constraint purchases_one_per_session unique,
    payment_intent_id text constraint purchases_one_per_payment unique,

    status text not null default 'processing' constraint purchases_known_status
      check (status in ('processing', 'succeeded', 'failed', 'refund_due', 'refunded', 'disputed')),
    -- Checkout is over, and she has a voucher to pay at a shop.
    has_voucher boolean not null default false,
    failure text check (failure in ('not_started', 'expired', 'unpaid', 'mismatch')),
    -- Why a payment got no votes.
    refund_cause text check (refund_cause in ('late', 'withdrawn')),

    created_at timestamptz not null,
    expires_at timestamptz not null,
    paid_at timestamptz,
    updated_at timestamptz not null,

    constraint purchases_entry foreign key (period_id, candidate_id)
      references entries (period_id, candidate_id),
    constraint purchases_known_provider
      check (provider = case price_yen when 0 then 'none' else 'stripe' end),
    constraint purchases_paid_by_payment check (
      case when status in ('processing', 'failed') then paid_at is null
      else paid_at is not null and (payment_intent_id is not null or price_yen = 0) end
    ),
    constraint purchases_refund_cause check (
      case status when 'refund_due' then refund_cause is not null
      when 'succeeded' then refund_cause is null else true end
    )
  );
  create index purchases_by_user on purchases (user_id, created_at);
  create index purchases_by_entry on purchases (candidate_id, period_id);
  create index purchases_by_time on purchases (created_at);
  create index purchases_processing on purchases (period_id) where status = 'processing';
  create unique index purchases_one_free_claim on purchases (user_id, period_id, package_id)
    where price_yen = 0;

  create trigger purchases_append_only before delete or truncate on purchases
  for each statement execute function refuse_change();

  -- Holding the gate means that a close or a certification sees this purchase, or else refuses it.
  create function check_new_purchase() returns trigger language plpgsql as $$
  declare
    broken text;
  begin
    perform hold_gate(new.period_id);
    select case
      when new.status <> 'processing' then 'purchases_status_order'
      when not period.is_active or period.certified_at is not null
        or new.created_at >= closes_at(period) then 'purchases_before_close'
      when new.created_at < period.starts_at then 'purchases_after_start'
      when period.pause <> 'none' then 'purchases_not_paused'
      when entry.withdrawn_at is not null then 'purchases_candidate_standing'
      when buyer.banned_at is not null or buyer.deleted_at is not null then 'purchases_buyer_allowed'
    end into broken
    from voting_periods period, entries entry, users buyer
    where period.id = new.period_id and buyer.id = new.user_id
      and (entry.period_id, entry.candidate_id) = (new.period_id, new.candidate_id);

    if broken is not null then perform refuse(broken); end if;
    return new;
  end $$;

  create trigger purchases_check_new before insert on purchases
  for each row execute function check_new_purchase();

  create function guard_purchase() returns trigger language plpgsql as $$
  declare
    changing text[] := '{status, has_voucher, failure, updated_at}';
  begin
    -- These are written once.
    changing := changing || array(
      select name from unnest('{session_id, payment_intent_id, paid_at, refund_cause}'::text[]) name
      where to_jsonb(old) ->> name is null
    );
    if to_jsonb(new) - changing <> to_jsonb(old) - changing then
      perform refuse('purchases_append_only');
    end if;

    if new.status <> old.status and (old.status, new.status) not in (
      ('processing', 'succeeded'), ('processing', 'refund_due'), ('processing', 'failed'),
      ('failed', 'succeeded'), ('failed', 'refund_due'),
      ('succeeded', 'refunded'), ('succeeded', 'disputed'),
      ('refund_due', 'refunded'), ('refund_due', 'disputed'),
      ('disputed', 'succeeded'), ('disputed', 'refund_due'), ('disputed', 'refunded')
    ) then
      perform refuse('purchases_status_order');
    end if;
    return new;
  end $$;

  create trigger purchases_guard before update on purchases
  for each row execute function guard_purchase();

  -- Named to run after voting_periods_guard, which has shut the gate by then.
  create function require_settled_purchases() returns trigger language plpgsql as $$
  begin
    if exists (select from purchases where period_id = new.id and status = 'processing') then
      perform refuse('period_purchases_settled');
    end if;
    return new;
  end $$;

  create trigger voting_periods_purchases_settled before update on voting_periods
  for each row when (old.certified_at is null and new.certified_at is not null)
  execute function require_settled_purchases();

  -- Each status that a purchase has had, and where the news came from.
  create table purchase_steps (
    id bigint generated always as identity primary key,
    purchase_id uuid not null references purchases,
    status text not null,
    source text not null,
    created_at timestamptz not null
  );
  create index purchase_steps_by_purchase on purchase_steps (purchase_id, id);

  create trigger purchase_steps_append_only before update or delete or truncate on purchase_steps
  for each statement execute function refuse_change();

  -- Who has had a free package, whichever account she used. Emptied when the period ends.
  create table free_claims (
    period_id integer references voting_periods,
    package_id integer,
    identity_hash text,
    constraint free_claims_once primary key (period_id, package_id, identity_hash)
  );
`)
