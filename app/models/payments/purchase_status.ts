export const STATUSES = [
  'processing',
  'succeeded',
  'failed',
  'refund_due',
  'refunded',
  'disputed',
] as const

export type Status = (typeof STATUSES)[number]

/** The trigger `purchases_guard` allows the same moves. */
export const NEXT_STATUSES: Record<Status, Status[]> = {
  processing: ['succeeded', 'refund_due', 'failed'],
  failed: ['succeeded', 'refund_due'],
  succeeded: ['refunded', 'disputed'],
  refund_due: ['refunded', 'disputed'],
  disputed: ['succeeded', 'refund_due', 'refunded'],
  refunded: [],
}
