import { sqlMigration } from '#database/sql_migration'

export default sqlMigration(`
  create table site_settings (
    id integer primary key check (id = 1),
    contest_name text not null check (btrim(contest_name) <> ''),
    contest_name_en text,
    contact_email text,
    accent_color text check (accent_color ~ '^#[0-9a-f]{6}$'),

    seller_name text,
    seller_representative text,
    seller_address text,
    seller_phone text,
    seller_email text,
    invoice_registration_number text check (invoice_registration_number ~ '^T[0-9]{13}$'),
    tax_rate_percent integer not null default 10 check (tax_rate_percent between 0 and 100),

    -- The organiser's own wording, where the built-in texts do not suit.
    commerce_notes text,
    commerce_notes_en text,
    terms text,
    terms_en text,
    privacy text,
    privacy_en text,

    updated_at timestamptz not null
  );
`)
