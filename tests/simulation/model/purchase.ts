import { HOUR, sum, wholeSecond } from './calendar.js'

/** What is true at Stripe, whether or not the site has heard. */
class Charge {
  /** `open`, `voucher`, `paid` or `ended`. */
  stage = 'open'
  amount = 0
  refunds = []
  /** `inquiry`, `open`, `won` or `lost`. */
  dispute = null
  disputedAmount = 0

  get refunded() {
    return sum(this.refunds, ({ amount, hasFailed }) => (hasFailed ? 0 : amount))
  }

  get isChargedBack() {
    return this.dispute === 'open' || this.dispute === 'lost'
  }

  get balance() {
    return this.amount - this.refunded - (this.isChargedBack ? this.disputedAmount : 0)
  }

  get isRefundable() {
    return this.stage === 'paid' && !this.isChargedBack && this.refunded < this.amount
  }

  pay(amount, now) {
    Object.assign(this, { stage: 'paid', amount, paidAt: wholeSecond(now) })
  }

  refund(now, amount = this.amount - this.refunded) {
    this.refunds.push({ amount, at: wholeSecond(now), hasFailed: false })
  }

  lapseBy(now) {
    if (this.stage !== 'paid' && now >= this.lapsesAt) this.stage = 'ended'
  }
}

/** An order of `{ account, period, candidate, offer, votes, price }`, as the site should have it. */
export class Purchase {
  kind = 'paid'
  status = 'processing'
  charge = new Charge()
  /** The money, as the site last heard of it. */
  heard = null
  hasVoucher = false
  /** `late` or `withdrawn`: why it is paid for and gets no votes. */
  fault = null
  wasCast = false
  isRefundOwed = false
  repaid = 0

  constructor(order, now) {
    Object.assign(this, order, { orderedAt: now })
    if (this.price === 0) Object.assign(this, { status: 'succeeded', wasCast: true })
  }

  get isCounted() {
    return this.status === 'succeeded'
  }

  get isMismatched() {
    return this.charge.stage === 'paid' && this.charge.amount !== this.price
  }

  /** Negative when more went back than came in. */
  get balance() {
    return this.heard ? this.heard.paid - this.heard.refunded - this.heard.lost - this.repaid : 0
  }

  /** What staff should find listed. */
  get held() {
    return this.isCounted || this.heard?.isDisputed ? 0 : Math.max(0, this.balance)
  }

  get looksRefundable() {
    return this.balance > 0 && !this.repaid && !this.heard.isDisputed && !this.heard.lost
  }

  /** Whether it has news that the frequent reconciliation may not leave for the nightly one. */
  isUrgent(now) {
    const { charge, heard } = this
    if (!heard) return this.status === 'processing'
    if (heard.isDisputed !== (charge.dispute === 'open')) return true
    return (
      this.isCounted &&
      (charge.isChargedBack || charge.refunds.some(({ at }) => now - at < 2 * HOUR))
    )
  }

  /** Any news, by any road, brings it in line with what is true at Stripe. */
  hear() {
    const { charge } = this
    if (charge.stage === 'voucher') this.hasVoucher = true
    if (charge.stage === 'ended' || this.isMismatched) this.status = 'failed'
    if (charge.stage !== 'paid') return

    const isFirstNews = !this.heard
    const lost = charge.dispute === 'lost' ? charge.disputedAmount : 0
    const isDisputed = charge.dispute === 'open'
    this.heard = { paid: charge.amount, refunded: charge.refunded, lost, isDisputed }
    if (this.balance <= 0 || lost) this.isRefundOwed = false
    if (this.isMismatched) return

    const isReversed = charge.refunds.length > 0 || lost > 0
    if (isFirstNews) {
      if (charge.paidAt >= this.period.closesAt) this.fault = 'late'
      if (this.period.withdrawn.has(this.candidate)) this.fault = 'withdrawn'
      this.wasCast = !this.fault
      this.isRefundOwed = Boolean(this.fault) && !isReversed
    }
    if (isReversed || this.status === 'refunded') this.status = 'refunded'
    else if (isDisputed) this.status = 'disputed'
    else this.status = this.fault ? 'refund_due' : 'succeeded'
  }

  /** A checkout is ended as soon as paying it could no longer count, or its buyer is gone. */
  isPointless(now) {
    const { period, account } = this
    return period.hasEnded(now) || period.withdrawn.has(this.candidate) || account.isBarred
  }

  expireIfPointless(now) {
    if (this.status !== 'processing' || this.hasVoucher) return
    if (!this.isPointless(now) && now < this.expiresAt) return
    if (this.charge.stage === 'open') this.charge.stage = 'ended'
    this.hear()
  }

  /** Under a chargeback the refund stays owed until that is decided. */
  refundIfOwed(now) {
    if (!this.isRefundOwed || !this.looksRefundable) return
    if (this.charge.isRefundable) this.charge.refund(now)
    this.hear()
    this.isRefundOwed &&= this.heard.isDisputed
  }

  refundByStaff(now, { isStripeAway }) {
    if (this.price === 0 && this.isCounted) {
      this.status = 'refunded'
      return 'taken_back'
    }
    if (!this.looksRefundable) return 'refused'
    this.isRefundOwed = true
    if (isStripeAway) return 'queued'
    this.refundIfOwed(now)
    return this.balance > 0 ? 'refused_by_stripe' : 'refunded'
  }

  repayOutside() {
    if (!this.held || this.isRefundOwed) return 'refused'
    this.repaid += this.held
    if (!this.isMismatched) this.status = 'refunded'
    return 'repaid'
  }
}
