import { sqlMigration } from '#database/sql_migration'

export default sqlMigration(`
  create table photo_uploads (
    id uuid primary key default gen_random_uuid(),
    -- Whose entries the files are matched to, when staff upload many at once.
    period_id integer references voting_periods on delete cascade,
    saved_at timestamptz,
    created_at timestamptz not null
  );

  create table uploaded_photos (
    id integer generated always as identity primary key,
    upload_id uuid not null references photo_uploads on delete cascade,
    name text not null,
    source_digest text not null,
    -- The file as it came, until its sizes are cut.
    content bytea,
    -- Why it cannot be used: a refusal's message key and details.
    problem jsonb,
    unique (upload_id, name, source_digest)
  );
  alter table uploaded_photos alter content set storage external;

  -- A photo is stored before it is anyone's, so that giving it to her moves no bytes and holds no one up.
  alter table candidate_images
    alter candidate_id drop not null,
    add uploaded_photo_id integer unique references uploaded_photos on delete cascade,
    add constraint candidate_images_hers_or_waiting check (num_nonnulls(candidate_id, uploaded_photo_id) = 1);
`)
