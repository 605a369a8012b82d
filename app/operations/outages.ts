import Hindrance from '#exceptions/hindrance'
import StartRefusal from '#exceptions/start_refusal'
import { DISK_FULL, OUTAGE_CODES, READ_ONLY } from '#framework/database/error_codes'

const FILE_SYSTEM_CODES = ['ENOSPC', 'EDQUOT', 'EROFS']

export const IS_READ_ONLY = new Hindrance(
  'database_read_only',
  'The database is read-only.',
  'Point DATABASE_URL at the primary, promote the replica, or turn default_transaction_read_only off. Some hosts turn it on when the disk is nearly full.'
)

export const IS_FULL = new Hindrance(
  'disk_full',
  "The database's disk is full.",
  'Make room on it or enlarge it. Never delete files in pg_wal.'
)

/** Why a statement could save nothing, if that is how it failed. */
export function storageHindranceBehind(error: any): Hindrance | undefined {
  const code = error?.cause?.code ?? error?.code
  if (code === READ_ONLY) return IS_READ_ONLY
  // How PostgreSQL, with no code of its own for it, turns a new connection away from a full disk.
  const lacksRoom = code === DISK_FULL || error?.message?.includes('could not write init file')
  return lacksRoom ? IS_FULL : undefined
}

/** What to tell an operator of an error that is no fault of the code, and so needs no stack trace. */
export function plainCauseOf(error: any): string | undefined {
  if (error instanceof StartRefusal) return error.message
  const hindrance = storageHindranceBehind(error)
  if (hindrance) return hindrance.message

  const { code = '', message } = Object(error)
  const isOutage = code === 'E_UNAVAILABLE' || (code?.length === 5 && OUTAGE_CODES.test(code))
  return isOutage || FILE_SYSTEM_CODES.includes(code) ? message : undefined
}
