import { SECOND, sum, wholeSecond } from './calendar.js'

/** One round: who stands in it and what was cast. Totals are counted afresh each time. */
export class Period {
  isActive = false
  /** Replaced before it opened. */
  isSkipped = false
  isHidden = false
  pause = 'none'
  standing = new Set()
  withdrawn = new Set()
  freeVotes = []
  purchases = []
  /** The totals by candidate, once they are certified. */
  certified = null
  /** Null where the fan vote alone decides. */
  season = null

  constructor(id, startsAt, endsAt) {
    Object.assign(this, { id, startsAt, endsAt, closesAt: endsAt + SECOND })
  }

  get entrants() {
    return [...this.standing, ...this.withdrawn].sort((a, b) => a.number - b.number)
  }

  /** Until then staff could still reopen it. */
  get isOverForGood() {
    return !this.isActive || Boolean(this.certified)
  }

  /** Who came where is not yet public. */
  get isSecret() {
    return this.season ? !this.season.isRevealed : this.isHidden
  }

  get hasSomethingToReveal() {
    return this.isHidden || Boolean(this.certified && this.isSecret)
  }

  get hasEveryScore() {
    return !this.season || this.season.isComplete([...this.standing])
  }

  reveal() {
    this.isHidden = false
    if (this.season && this.certified) this.season.isRevealed = true
  }

  takes({ judge, candidate }) {
    const isOpenToHer = this.standing.has(candidate) && !this.season.isRecused(judge, candidate)
    return !this.certified && isOpenToHer
  }

  /** The order that decides. */
  placings() {
    return this.season ? this.season.placings(this.ranking()) : this.ranking()
  }

  hasEnded(now) {
    return !this.isActive || now >= this.closesAt
  }

  isOpen(now) {
    return !this.hasEnded(now) && now >= this.startsAt
  }

  close(now) {
    if (!this.isOpen(now)) return 'refused'
    this.closesAt = now
    this.endsAt = Math.max(wholeSecond(now), this.startsAt + SECOND)
    return 'closed'
  }

  moveEnd(endsAt, now) {
    if (endsAt === this.endsAt) return 'unchanged'
    if (this.certified || endsAt + SECOND <= now || endsAt <= this.startsAt) return 'refused'
    const outcome = this.hasEnded(now) ? 'reopened' : endsAt > this.endsAt ? 'later' : 'earlier'
    Object.assign(this, { endsAt, closesAt: endsAt + SECOND })
    return outcome
  }

  /** Withdraws her, or reinstates her if she has withdrawn. */
  toggleWithdrawal(candidate) {
    if (this.certified) return 'refused'
    const isLeaving = this.standing.delete(candidate)
    if (isLeaving) this.withdrawn.add(candidate)
    else if (this.withdrawn.delete(candidate)) this.standing.add(candidate)
    return isLeaving ? 'withdrawn' : 'reinstated'
  }

  /** What a confirmation to certify it shows. */
  get result() {
    const rows = this.entrants.map((her) => [
      her.id,
      this.standing.has(her),
      this.countsOf(her).total,
    ])
    return JSON.stringify([this.endsAt, rows, this.season && this.hasEveryScore && this.placings()])
  }

  obstacleToCertifying(now) {
    if (this.certified || this.isSkipped || !this.hasEnded(now)) return 'refused'
    if (this.purchases.some(({ status }) => status === 'processing')) return 'waits'
    if (!this.hasEveryScore) return 'lacks_scores'
  }

  certify(now, shown = this.result) {
    const obstacle = this.obstacleToCertifying(now) ?? (shown !== this.result && 'outdated')
    if (obstacle) return obstacle
    this.certified = new Map(this.entrants.map((her) => [her, this.countsOf(her).total]))
    return 'certified'
  }

  /** Every vote that was cast for her, in lots of `{ account, kind, votes, isCounted }`. */
  lotsOf(candidate) {
    const bought = this.purchases.filter((purchase) => purchase.wasCast)
    return [...this.freeVotes, ...bought].filter((lot) => lot.candidate === candidate)
  }

  countsOf(candidate) {
    const lots = this.lotsOf(candidate)
    const count = (test) => sum(lots.filter(test), ({ votes }) => votes)
    const free = count((lot) => lot.isCounted && lot.kind === 'free')
    const paid = count((lot) => lot.isCounted && lot.kind === 'paid')
    const total = this.certified?.get(candidate) ?? free + paid
    return { total, free, paid, voided: count((lot) => !lot.isCounted) }
  }

  /** Ties share a rank, and are listed by number. */
  ranking() {
    const rows = [...this.standing].map((candidate) => ({ candidate, ...this.countsOf(candidate) }))
    return rows
      .map((row) => ({ ...row, rank: 1 + rows.filter(({ total }) => total > row.total).length }))
      .sort((a, b) => a.rank - b.rank || a.candidate.number - b.candidate.number)
  }

  /** What each of her ten best supporters has given. */
  supportOf(candidate) {
    const counted = this.lotsOf(candidate).filter((lot) => lot.isCounted)
    return [...Map.groupBy(counted, (lot) => lot.account).values()]
      .map((lots) => sum(lots, ({ votes }) => votes))
      .sort((a, b) => b - a)
      .slice(0, 10)
  }
}
