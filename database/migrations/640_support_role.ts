import { sqlMigration } from '#database/sql_migration'

export default sqlMigration(`
  alter domain staff_role drop constraint staff_role_check;
  alter domain staff_role add check (value in ('owner', 'editor', 'support', 'auditor'));
`)
