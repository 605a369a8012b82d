export const READ_ONLY = '25006'

export const DISK_FULL = '53100'

/** Connection lost, out of resources, shut down or cancelled, and read-only after a failover. */
export const OUTAGE_CODES = /^(08|53|57|25006)/
