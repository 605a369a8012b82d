import { dayOf, MINUTE } from './calendar.js'
import { Purchase } from './purchase.js'

/** The same order within this time is the same checkout. */
const REPEAT_WINDOW = 25 * MINUTE

/**
 * The rules of the contest, said again from the design. This folder imports nothing from outside
 * it. Where several rules forbid an act, it gives them all, and the site may name any one.
 */
export class Contest {
  periods = []
  /** `{ period, at, carry }`, when one is to take over by itself. */
  scheduled = null

  constructor(now, candidates, offers) {
    Object.assign(this, { now, candidates, offers })
  }

  get active() {
    return this.periods.at(-1)
  }

  get purchases() {
    return this.periods.flatMap((period) => period.purchases)
  }

  /** The last one that she has stood in. */
  periodOf(candidate) {
    const hers = this.periods.filter((it) => it.entrants.includes(candidate))
    return hers.findLast((it) => !it.isSkipped) ?? hers.at(-1)
  }

  moveClockTo(time) {
    this.now = time
    for (const { charge } of this.purchases) charge.lapseBy(time)
  }

  signIn(person) {
    const isNew = !person.account || person.account.isDeleted
    const outcome = !isNew ? 'returned' : person.account ? 'rejoined' : 'joined'
    if (isNew) {
      const { keptBan: ban } = person
      const isBarred = Boolean(ban) && (ban.day === dayOf(this.now) || !ban.period.isOverForGood)
      person.account = { person, isBarred, isDeleted: false }
      person.keptBan = null
    }
    person.isSignedIn = true
    return isNew && person.account.isBarred ? 'rejoined_still_banned' : outcome
  }

  deleteAccount(person) {
    if (person.account.isBarred) person.keptBan = { day: dayOf(this.now), period: this.active }
    Object.assign(person.account, { isDeleted: true, isBarred: true })
    person.isSignedIn = false
  }

  toggleBan({ account }) {
    account.isBarred = !account.isBarred
    if (account.isBarred) account.person.isSignedIn = false
    return account.isBarred ? 'banned' : 'unbanned'
  }

  obstaclesToVote(person, candidate) {
    if (!person.isSignedIn) return ['signed_out']
    const hasVoted = person.lastVoteDay === dayOf(this.now)
    return [...this.#obstacles(person, candidate), ...(hasVoted ? ['already_voted_today'] : [])]
  }

  vote(person, candidate) {
    const day = (person.lastVoteDay = dayOf(this.now))
    const { account } = person
    this.active.freeVotes.push({ kind: 'free', votes: 1, isCounted: true, account, candidate, day })
  }

  obstaclesToSale(person, candidate) {
    const isPaused = this.periodOf(candidate).pause === 'sales'
    return [...this.#obstacles(person, candidate), ...(isPaused ? ['sales_paused'] : [])]
  }

  hasClaimed(person, offer) {
    return this.active.purchases.some((it) => it.offer === offer && it.account.person === person)
  }

  /** The checkout that she already has open for this, or else a new purchase. */
  order({ account }, candidate, offer) {
    const { votes, price } = offer
    const order = { account, period: this.active, candidate, offer, votes, price }
    const earlier = this.active.purchases.find(
      (it) =>
        Object.keys(order).every((key) => it[key] === order[key]) &&
        it.status === 'processing' &&
        !it.hasVoucher &&
        this.now - it.orderedAt < REPEAT_WINDOW
    )
    earlier?.hear()
    if (earlier?.charge.stage === 'open') return earlier

    const purchase = new Purchase(order, this.now)
    this.active.purchases.push(purchase)
    return purchase
  }

  /** The periods whose voting has begun. */
  get ran() {
    return this.periods.filter(
      (it) => !it.isSkipped && (it.hasEnded(this.now) || it.isOpen(this.now))
    )
  }

  /** For each hidden result before `next`, those who have stood in no round since. */
  hiddenFields(next) {
    const earlier = this.ran.filter((it) => it !== next)
    const lastOf = (her) => earlier.findLast((it) => it.entrants.includes(her))
    return earlier
      .filter((period) => period.isSecret)
      .map((period) => [...period.standing].filter((her) => lastOf(her) === period))
  }

  /** `carry` is `all`, `none` or how many of the certified best. */
  carriedBy(carry) {
    if (carry === 'none') return []
    if (carry === 'all') return [...this.active.standing]
    const best = this.ran.at(-1).placings()
    return best
      .filter(({ rank, candidate }) => rank <= carry && !this.active.withdrawn.has(candidate))
      .map(({ candidate }) => candidate)
  }

  obstacleToRotating(carry) {
    const last = this.ran.at(-1)
    const isTop = typeof carry === 'number'
    if (this.active.isOpen(this.now) || (isTop && !last.certified)) return 'refused'

    const carried = this.carriedBy(carry)
    const isSplit = (field) => new Set(field.map((her) => carried.includes(her))).size > 1
    if (this.hiddenFields().some(isSplit)) return 'would_tell'
  }

  rotate(next, carry) {
    const obstacle = this.obstacleToRotating(carry)
    if (obstacle) return obstacle

    const last = this.active
    next.standing = new Set(this.carriedBy(carry))
    Object.assign(last, { isSkipped: !this.ran.includes(last), isActive: false })
    next.isActive = true
    this.periods.push(next)
    return typeof carry === 'number' ? 'carried_top' : `carried_${carry}`
  }

  /** It waits for whatever is in the way, and carries neither no one nor a tie at zero. */
  rotateIfDue() {
    const { period, carry, at = Infinity } = this.scheduled ?? {}
    if (this.now < at || !this.active.hasEnded(this.now)) return
    if (this.now < period.closesAt) {
      // Staff confirm names, which may be everyone's. A schedule has only its rule.
      if (this.obstacleToRotating(carry) || (carry > 0 && this.ran.at(-1).isSecret)) return
      const [last, carried] = [this.ran.at(-1), this.carriedBy(carry)]
      const hasNoVotes = (her) => !last.season && last.countsOf(her).total === 0
      if (carried.length === 0 || (carried.length > carry && carried.some(hasNoVotes))) return
      this.rotate(period, carry)
    }
    this.scheduled = null
  }

  #obstacles(person, candidate) {
    const period = this.periodOf(candidate)
    const rules = {
      voter_barred: person.account.isBarred,
      candidate_not_standing: period.withdrawn.has(candidate),
      voting_closed: period.hasEnded(this.now),
      voting_not_yet_open: this.now < period.startsAt,
      voting_paused: period.pause === 'all',
    }
    return Object.keys(rules).filter((rule) => rules[rule])
  }
}
