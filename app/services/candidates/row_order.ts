/** Someone whose row gives no display order, and the one that she has or would be given. */
export type Listed = { number: number; displayOrder: number }

/**
 * The display order, by entry number, that lists these people as their rows do, in the places that
 * they hold between them. Undefined if someone else is listed among them: then the sheet is a few
 * corrections, in no particular order, rather than the list.
 */
export function inRowOrder(rows: Listed[], others: Listed[]): Map<number, number> | undefined {
  const listed = rows.toSorted(byListing)
  if (listed.every((place, index) => place === rows[index])) return new Map()

  const isAmong = (other: Listed) =>
    byListing(listed[0], other) < 0 && byListing(other, listed.at(-1)!) < 0
  if (others.some(isAmong)) return undefined

  let last = -1
  return new Map(
    rows.map(({ number }, index) => [
      number,
      (last = Math.max(last + 1, listed[index].displayOrder)),
    ])
  )
}

function byListing(one: Listed, other: Listed): number {
  return one.displayOrder - other.displayOrder || one.number - other.number
}
