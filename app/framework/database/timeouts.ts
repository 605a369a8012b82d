import { AsyncLocalStorage } from 'node:async_hooks'

/** For staff's imports and reports, and for jobs. */
const LONG_MS = 10 * 60_000

const isLongWork = new AsyncLocalStorage<boolean>()

/** Zero is no limit, which holds for commands, and for a server until it has migrated. */
export const databaseTimeout = { ms: 0 }

/** How long a statement that begins here may take. */
export function statementLimitMs(): number {
  return databaseTimeout.ms && isLongWork.getStore() ? LONG_MS : databaseTimeout.ms
}

export function withLongTimeout<T>(work: () => T): T {
  return isLongWork.run(true, work)
}

/** For work that voters may come to wait on, whoever begins it. */
export function withUsualTimeout<T>(work: () => T): T {
  return isLongWork.run(false, work)
}
