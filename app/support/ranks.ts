/** Sorts by votes, most first. Ties share a rank (1, 2, 2, 4) and keep the order they came in. */
export function withRanks<T extends { votes: number }>(rows: T[]): (T & { rank: number })[] {
  let rank = 0
  return rows
    .toSorted((a, b) => b.votes - a.votes)
    .map((row, index, sorted) => {
      if (row.votes !== sorted[index - 1]?.votes) rank = index + 1
      return { ...row, rank }
    })
}

/** Those still standing by rank, and then the withdrawn, who have none. */
export function withWithdrawnLast<T extends { votes: number; isWithdrawn: boolean }>(
  rows: T[]
): (T & { rank: number | null })[] {
  const ranked = withRanks(rows.filter(({ isWithdrawn }) => !isWithdrawn))
  const withdrawn = rows.filter(({ isWithdrawn }) => isWithdrawn)
  return [...ranked, ...withdrawn.map((row) => ({ ...row, rank: null }))]
}
