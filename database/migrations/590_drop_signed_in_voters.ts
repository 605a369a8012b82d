import { sqlMigration } from '#database/sql_migration'

export default sqlMigration(`drop function signed_in_voters`)
