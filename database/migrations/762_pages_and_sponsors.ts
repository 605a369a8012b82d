import { sqlMigration } from '#database/sql_migration'

export default sqlMigration(`
  alter table site_settings add column official_url text check (official_url ~* '^https?://');

  create table pages (
    id integer generated always as identity primary key,
    slug text not null constraint pages_slug unique check (slug ~ '^[a-z0-9]+(-[a-z0-9]+)*$'),
    title text not null,
    title_en text,
    body text not null,
    body_en text,
    is_published boolean not null,
    display_order integer not null default 0
  );

  alter table site_images
    drop constraint site_images_kind_check,
    add check (kind in ('logo', 'hero', 'phone_hero', 'sponsor')),
    -- How a key visual is shown, and the point that a crop keeps, in percent from the top left.
    add column fit text not null default 'whole' check (fit in ('whole', 'cropped')),
    add column focus_x integer not null default 50 check (focus_x between 0 and 100),
    add column focus_y integer not null default 30 check (focus_y between 0 and 100),
    add column tier text not null default 'official' check (tier in ('main', 'official', 'supporting'));
  update site_images set fit = 'cropped' where kind = 'hero';

  create table sponsor_clicks (
    sponsor_id integer not null references site_images on delete cascade,
    day date not null,
    clicks integer not null,
    primary key (sponsor_id, day)
  );
`)
