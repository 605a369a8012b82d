import type { DateTime } from 'luxon'

/** From the start of `from` through the whole second of `to`. Either end may be open. */
export type DateRange = { from?: DateTime | null; to?: DateTime | null }

export function wholeMonth(month: DateTime): { from: DateTime; to: DateTime } {
  return { from: month.startOf('month'), to: month.endOf('month').startOf('second') }
}

/** SQL that holds for a time within the range. It takes the bindings of `boundsOf`. */
export function within(column: string): string {
  return `(${column} >= :from::timestamptz and ${column} < :before::timestamptz)`
}

export function boundsOf({ from, to }: DateRange = {}): { from: string; before: string } {
  return { from: from?.toISO() ?? '-infinity', before: to?.plus(1000).toISO() ?? 'infinity' }
}
