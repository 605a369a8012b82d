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
  /** `{ period, at }`, when one is to take over by itself. */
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
    return this.periods.findLast((it) => it.standing.has(candidate) || it.withdrawn.has(candidate))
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

  /** `carry` is `all`, `none` or how many of the certified best. */
  rotate(next, carry) {
    const last = this.active
    const isTop = typeof carry === 'number'
    if (last.isOpen(this.now) || (isTop && !last.certified)) return 'refused'

    const cut = isTop ? carry : carry === 'all' ? Infinity : 0
    const carried = last.ranking().filter(({ rank }) => rank <= cut)
    next.standing = new Set(carried.map(({ candidate }) => candidate))
    last.isActive = false
    next.isActive = true
    this.periods.push(next)
    return isTop ? 'carried_top' : `carried_${carry}`
  }

  rotateIfDue() {
    const { period, at = Infinity } = this.scheduled ?? {}
    if (this.now < at || !this.active.hasEnded(this.now)) return
    if (this.now < period.closesAt) this.rotate(period, 'all')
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
