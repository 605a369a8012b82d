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

/** Totals, in order. It gives the rank of one, as `withRanks` would, without ranking them all. */
export class Ladder {
  #rising: Int32Array

  constructor(totals: number[]) {
    this.#rising = new Int32Array(totals).sort()
  }

  get size(): number {
    return this.#rising.length
  }

  get highest(): number | undefined {
    return this.#rising.at(-1)
  }

  rankOf(total: number): number {
    return this.size - this.#countUpTo(total) + 1
  }

  /** The nearest total that is higher. */
  above(total: number): number | undefined {
    return this.#rising[this.#countUpTo(total)]
  }

  below(total: number): number | undefined {
    return this.#rising[this.#countUpTo(total - 1) - 1]
  }

  #countUpTo(total: number): number {
    let [low, high] = [0, this.size]
    while (low < high) {
      const middle = (low + high) >> 1
      if (this.#rising[middle] <= total) low = middle + 1
      else high = middle
    }
    return low
  }
}
