import { ROW_ID, UUID } from '#support/database/ids'

/** Anything else is a 404 before it can reach PostgreSQL as a malformed or oversized value. */
export const numericId = { match: ROW_ID, cast: Number }

export const uuid = { match: UUID }
