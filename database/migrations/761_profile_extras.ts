import { sqlMigration } from '#database/sql_migration'

export default sqlMigration(`
  create table custom_fields (
    id integer generated always as identity primary key,
    name text not null,
    name_en text,
    display_order integer not null default 0
  );

  alter table candidates
    add column video_url text check (video_url ~* '^https?://'),
    add column photo_credit text,
    -- What is filled in of the custom fields: {"field3": "早稲田大学", "field3En": "Waseda"}.
    add column custom_values jsonb not null default '{}' check (jsonb_typeof(custom_values) = 'object');
`)
