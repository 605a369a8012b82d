import { sqlMigration } from '#database/sql_migration'

export default sqlMigration(`
  create table credit_packages (
    id integer generated always as identity primary key,
    name text not null constraint credit_packages_named check (name ~ '[^[:space:]\u3000]'),
    name_en text,
    votes integer not null constraint credit_packages_votes check (votes between 1 and 10000),
    -- Tax included.
    price_yen integer not null
      constraint credit_packages_price check (price_yen between 0 and 99999999),
    is_popular boolean not null default false,
    display_order integer not null default 0,
    is_active boolean not null default true,
    created_at timestamptz not null,
    updated_at timestamptz not null,
    constraint credit_packages_chargeable check (not is_active or price_yen not between 1 and 49)
  );
`)
