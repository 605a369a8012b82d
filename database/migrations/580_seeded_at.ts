import { sqlMigration } from '#database/sql_migration'

export default sqlMigration(`alter table installation rename column furnished_at to seeded_at`)
