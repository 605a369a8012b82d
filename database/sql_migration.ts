import { BaseSchema } from '@adonisjs/lucid/schema'

/**
 * A migration written in SQL, since most of this schema is checks and triggers. There is no way
 * down: undoing one would drop votes or purchases, so the way back is a backup.
 */
export function sqlMigration(sql: string): typeof BaseSchema {
  return class extends BaseSchema {
    async up(): Promise<void> {
      this.schema.raw(sql.replaceAll('?', '\\?'))
    }

    async down(): Promise<void> {
      throw new Error('Migrations cannot be rolled back. Restore a backup instead.')
    }
  }
}
