import { sqlMigration } from '#database/sql_migration'

export default sqlMigration(`
  alter table site_settings add column hashtag text;

  create table kit_links (
    id integer generated always as identity primary key,
    candidate_id integer not null unique references candidates on delete cascade,
    token_hash text not null unique,
    encrypted_token text not null,
    created_at timestamptz not null
  );

  -- A cache, with one row for each image that can be asked for. New content takes the old one's place.
  create table share_images (
    slot text primary key,
    candidate_id integer references candidates on delete cascade,
    digest text not null,
    content bytea not null
  );
  create index share_images_by_candidate on share_images (candidate_id);
`)
