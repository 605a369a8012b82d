import cluster from 'node:cluster'
import { readdirSync } from 'node:fs'

/** What a worker tells the primary once it serves. */
export type Readiness = { migrations: number }

/** Of a primary's workers only the first says that Tiara is running. */
export const isFirstToServe = process.env.TIARA_WORKER !== 'later'

export function reportReady(): void {
  const migrations = readdirSync(new URL('../../database/migrations', import.meta.url)).length
  cluster.worker?.send({ migrations } satisfies Readiness)
}
