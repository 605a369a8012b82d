/** How often each kind of thing happened, by its outcome. */
export class Tally {
  operations = 0
  contests = 0
  votes = 0
  purchases = 0
  yen = 0
  counts = {}

  note(kind, outcome, times = 1) {
    this.counts[kind] ??= {}
    this.counts[kind][outcome] = (this.counts[kind][outcome] ?? 0) + times
  }

  add({ counts, ...totals }) {
    for (const [name, total] of Object.entries(totals)) this[name] += total
    for (const [kind, outcomes] of Object.entries(counts)) {
      for (const [outcome, times] of Object.entries(outcomes)) this.note(kind, outcome, times)
    }
  }

  /** Those of `{ kind: outcomes }` that never happened. */
  missing(expected) {
    return Object.entries(expected).flatMap(([kind, outcomes]) =>
      outcomes.filter((it) => !this.counts[kind]?.[it]).map((it) => `${kind}: ${it}`)
    )
  }

  get summary() {
    const { operations, contests, votes, purchases, yen } = this
    return `${operations} operations in ${contests} contests: ${votes} votes cast, ${purchases} purchases, ¥${yen} accounted for`
  }

  get table() {
    const listed = (counts) =>
      Object.entries(counts)
        .sort()
        .map((pair) => pair.join(' '))
        .join(', ')
    return Object.keys(this.counts)
      .sort()
      .map((kind) => `${kind.padEnd(20)} ${listed(this.counts[kind])}`)
      .join('\n')
  }
}
