import { sqlMigration } from '#database/sql_migration'

export default sqlMigration(`
  alter table site_settings
    add column look text not null default 'dark' check (look in ('dark', 'light')),
    -- As staff chose them, or absent for the usual ones. Pages show their nearest readable shades.
    add column main_color text check (main_color ~ '^#[0-9a-f]{6}$'),
    add column trim_color text check (trim_color ~ '^#[0-9a-f]{6}$');
`)
