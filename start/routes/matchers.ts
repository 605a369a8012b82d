/** Anything else is a 404 before it can reach PostgreSQL as a malformed or oversized value. */
export const numericId = { match: /^[1-9]\d{0,8}$/, cast: Number }

export const uuid = { match: /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/ }
