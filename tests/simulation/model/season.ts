import { sum } from './calendar.js'

const JUDGES = ['A', 'B', 'C', 'D']
const keyOf = ({ part, judge, candidate }) => `${part.key} ${judge} ${candidate.number}`

/**
 * How a scored round is decided. It has no fractions: every share is a whole number of one tiny
 * unit, so that two who tie have the very same number.
 */
export class Season {
  judges = JUDGES
  isRevealed = false
  /** Hundredths, by part, judge and entry number. */
  marks = new Map()
  corrected = new Set()
  recusals = new Set()
  /** The name of her division, by candidate. */
  divisions = new Map()

  /** A title is `{ name }` with a `place`, a `part` or a `division`. */
  constructor({ parts, tieBreak }, titles) {
    Object.assign(this, { parts, tieBreak, titles })
  }

  markOf(box) {
    return this.marks.get(keyOf(box))
  }

  mark(box, hundredths) {
    this.marks.set(keyOf(box), hundredths)
  }

  isCorrected(box) {
    return this.corrected.has(keyOf(box))
  }

  correct(box, hundredths) {
    this.mark(box, hundredths)
    this.corrected.add(keyOf(box))
  }

  isRecused(judge, { number }) {
    return this.recusals.has(`${judge} ${number}`)
  }

  toggleRecusal(judge, { number }) {
    if (!this.recusals.delete(`${judge} ${number}`)) this.recusals.add(`${judge} ${number}`)
  }

  /** Every score that she needs, as `{ part, judge, candidate }`. Points have no judge. */
  boxesOf(candidate, parts = this.parts) {
    const panel = this.judges.filter((judge) => !this.isRecused(judge, candidate))
    return parts.flatMap((part) =>
      ({ judged: panel, points: [null], votes: [] })[part.kind].map((judge) => ({
        part,
        judge,
        candidate,
      }))
    )
  }

  isComplete(standing) {
    return standing.every(
      (her) =>
        this.boxesOf(her).every((box) => this.markOf(box) !== undefined) &&
        this.parts.every((part) => part.kind !== 'judged' || this.#counted(part, her).length > 0)
    )
  }

  /** Of a complete round, from rows of `{ candidate, total }`. Ties are listed by number. */
  placings(field) {
    const ratios = field.map((row) => this.parts.map((part) => this.#ratio(part, row, field)))
    const denominators = new Set(ratios.flat().map(([, under]) => under))
    const whole = [...denominators].reduce((product, under) => product * BigInt(under), 1n)

    const rows = field.map(({ candidate }, at) => {
      const units = ratios[at].map(([over, under]) => (BigInt(over) * whole) / BigInt(under))
      const shares = Object.fromEntries(this.parts.map(({ key }, index) => [key, units[index]]))
      const score = this.parts.reduce((all, it) => all + BigInt(it.weight) * shares[it.key], 0n)
      const merits = [score, ...this.tieBreak.map((key) => shares[key])]
      return { candidate, shares, score, merits, division: this.divisions.get(candidate) }
    })

    const beats = (a, b) => {
      const at = a.merits.findIndex((merit, index) => merit !== b.merits[index])
      return at >= 0 && a.merits[at] > b.merits[at]
    }
    const rounded = ({ score }, decimals) =>
      ((score * 10n ** BigInt(decimals + 1)) / whole + 5n) / 10n
    const areTold = (decimals) =>
      rows.every((a) =>
        rows.every((b) => a.score === b.score || rounded(a, decimals) !== rounded(b, decimals))
      )
    let decimals = 3
    while (!areTold(decimals)) decimals++

    return rows
      .map((row) => {
        const ahead = rows.filter((other) => beats(other, row))
        const rank = ahead.length + 1
        const rivals = ahead.filter(({ division }) => division === row.division)
        const divisionRank = row.division ? rivals.length + 1 : null
        const leads = (key) =>
          row.shares[key] > 0n && rows.every(({ shares }) => shares[key] <= row.shares[key])
        const holds = ({ place, part, division }) =>
          part
            ? leads(part)
            : division
              ? division === row.division && !rivals.length
              : place === rank
        return {
          candidate: row.candidate,
          rank,
          divisionRank,
          score: (Number(rounded(row, decimals)) / 10 ** decimals).toFixed(decimals),
          titles: this.titles.filter(holds).map(({ name }) => name),
        }
      })
      .sort((a, b) => a.rank - b.rank || a.candidate.number - b.candidate.number)
  }

  #ratio(part, row, field) {
    if (part.kind === 'judged') {
      const counted = this.#counted(part, row.candidate)
      return [sum(counted, (mark) => mark), counted.length * part.max * 100]
    }
    const figureOf = ({ candidate, total }) =>
      part.kind === 'votes' ? total : this.markOf({ part, judge: null, candidate })
    return [figureOf(row), Math.max(1, ...field.map(figureOf))]
  }

  #counted(part, candidate) {
    const marks = this.boxesOf(candidate, [part]).map((box) => this.markOf(box))
    return part.dropHighAndLow ? marks.sort((a, b) => a - b).slice(1, -1) : marks
  }
}
