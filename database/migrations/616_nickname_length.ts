import { sqlMigration } from '#database/sql_migration'

// The model allows 20 characters as people count them, and one emoji may take ten of PostgreSQL's.
export default sqlMigration(`
  alter table users drop constraint users_nickname_length,
    add constraint users_nickname_length check (char_length(nickname) between 1 and 200)
`)
