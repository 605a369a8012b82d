/* What an id looks like as text. PostgreSQL answers anything else with an error, not with no row. */

export const ROW_ID = /^[1-9]\d{0,8}$/

export const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/
