import { readdirSync } from 'node:fs'
import { parse } from 'node:path'
import app from '@adonisjs/core/services/app'
import db from '@adonisjs/lucid/services/db'
import type { QueryClientContract } from '@adonisjs/lucid/types/database'
import Hindrance from '#exceptions/hindrance'

const KNOWN = readdirSync(app.migrationsPath())
  .filter((file) => /\.[jt]s$/.test(file))
  .map((file) => `database/migrations/${parse(file).name}`)

/** How a database's migrations compare with those of this version of Tiara. */
export class SchemaVersion {
  static async read(client: QueryClientContract = db.connection()): Promise<SchemaVersion> {
    const { rows } = await client.rawQuery(
      `select from pg_tables where (schemaname, tablename) = (current_schema(), 'adonis_schema')`
    )
    const applied = rows.length ? await client.from('adonis_schema').select('name') : []
    return new SchemaVersion(applied.map(({ name }) => name))
  }

  private constructor(private applied: string[]) {}

  get isEmpty(): boolean {
    return this.applied.length === 0
  }

  get pending(): string[] {
    return KNOWN.filter((name) => !this.applied.includes(name))
  }

  get unknown(): string[] {
    return this.applied.filter((name) => !KNOWN.includes(name))
  }

  /** Why this version must not use the database as it is, and the fix. */
  get mismatch(): Hindrance | undefined {
    const { pending, unknown } = this
    if (unknown.length) {
      return new Hindrance(
        'schema_mismatch',
        `The database's schema is newer than this version of Tiara: it has ${unknown[0]}.`,
        'Upgrade Tiara, or restore a backup from before the upgrade.'
      )
    }
    if (pending.length) {
      return new Hindrance(
        'schema_mismatch',
        `The database's schema is older than this version of Tiara: it lacks ${pending[0]}.`,
        'Run the command migration:run, after a backup if it holds data.'
      )
    }
  }
}
