import { sqlMigration } from '#database/sql_migration'

export default sqlMigration(`
  create table site_images (
    id integer generated always as identity primary key,
    kind text not null check (kind in ('logo', 'hero', 'sponsor')),
    digest text not null,
    -- A sponsor's name and site.
    name text check ((name is not null) = (kind = 'sponsor')),
    name_en text,
    link text check (link ~* '^https?://'),
    display_order integer not null default 0
  );
  create unique index site_images_one_of_a_kind on site_images (kind) where kind <> 'sponsor';

  create table site_image_files (
    image_id integer not null references site_images on delete cascade,
    width integer not null,
    height integer not null,
    content bytea not null,
    primary key (image_id, width)
  );

  create table announcements (
    id integer generated always as identity primary key,
    title text not null,
    title_en text,
    body text not null,
    body_en text,
    -- Absent on a draft.
    published_at timestamptz
  );
  create index announcements_by_time on announcements (published_at, id);

  create table questions (
    id integer generated always as identity primary key,
    question text not null,
    question_en text,
    answer text not null,
    answer_en text,
    display_order integer not null default 0
  );
`)
