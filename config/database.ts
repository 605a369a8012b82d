import pg from 'pg'
import { defineConfig } from '@adonisjs/lucid'
import { isLive } from '#config/app'
import env from '#start/env'

// Counts and ids stay far below 2^53, and a calendar day is not an instant in the server's zone.
pg.types.setTypeParser(pg.types.builtins.INT8, Number)
pg.types.setTypeParser(pg.types.builtins.DATE, String)

export const connection = {
  connectionString: env.get('DATABASE_URL').release(),
  // The embedded database lets nobody in during another's transaction, however long.
  connectionTimeoutMillis: isLive ? 15_000 : 0,
  // Finds out a server that has vanished without a word, in the middle of long work.
  keepAlive: true,
  keepAliveInitialDelayMillis: 10_000,
}

/** A worker lowers `max` to its share of what the database allows: see `pool_size.ts`. */
export const pool = { min: 0, max: env.get('DATABASE_POOL_SIZE', 10) }

// Or a failed statement's values, such as an email address, would be logged with its error.
const knexOptions = { compileSqlOnError: false }

export default defineConfig({
  connection: 'postgres',
  connections: {
    postgres: {
      client: 'pg',
      connection,
      ...knexOptions,
      pool,
      migrations: { naturalSort: true, paths: ['database/migrations'] },
      schemaGeneration: {
        rulesPaths: ['#database/schema_rules'],
        excludeTables: [
          'staff_sessions',
          'submissions',
          'entry_tallies',
          'hourly_tallies',
          'daily_tallies',
          'supporter_tallies',
          'supporter_levels',
          'candidate_image_sizes',
          'ledger_queue',
          'ledger_entries',
          'ledger_nodes',
          'voter_networks',
          'fraud_group_votes',
          'site_image_files',
        ],
      },
    },
  },
})
