import type { LucidRow } from '@adonisjs/lucid/types/model'

/** An `after('create')` hook. Lucid does not read back the columns that PostgreSQL fills in. */
export async function loadDefaults(_builder: unknown, row: LucidRow): Promise<void> {
  await row.refresh()
}
