import { DAY, HOUR, sum, wholeSecond } from './calendar.js'

/** What is true at Stripe, whether or not the site has heard. */
class Charge {
  /** `open`, `voucher`, `paid` or `ended`. */
  stage = 'open'
  amount = 0
  refunds = []
  /** `inquiry`, `open`, `won`, `lost` or `blocked`. */
  dispute = null
  isWarnedOf = false
  disputedAmount = 0

  get refunded() {
    return sum(this.refunds, ({ amount, status }) => (status === 'failed' ? 0 : amount))
  }

  /** Those that wait for Stripe or for her bank details. */
  get refundsOnTheirWay() {
    return this.refunds.filter(({ status }) => status === 'pending' || status === 'requires_action')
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

  /** On a short balance a card's refund waits, and any other fails. */
  refund(now, amount = this.amount - this.refunded, status = undefined) {
    const usual = this.method ? 'succeeded' : 'requires_action'
    const whenShort = this.method === 'card' ? 'pending' : 'failed'
    status ??= this.isBalanceShort ? whenShort : usual
    const awaitsFunds = this.isBalanceShort && status === 'pending'
    this.refunds.push({ amount, at: wholeSecond(now), status, awaitsFunds })
  }

  receiveFunds() {
    this.isBalanceShort = false
    for (const it of this.refundsOnTheirWay) if (it.awaitsFunds) it.status = 'succeeded'
  }

  lapseBy(now) {
    if (this.stage !== 'paid' && now >= this.lapsesAt) this.stage = 'ended'
    for (const refund of this.refunds) {
      if (refund.status === 'requires_action' && now >= refund.at + 45 * DAY)
        refund.status = 'failed'
    }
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
  /** Stripe would not make the last refund that was asked of it. */
  wasRefused = false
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

  /** What her own page should call it. */
  stateForBuyer(now) {
    const isWithdrawn = this.period.withdrawn.has(this.candidate)
    if (this.isCounted && isWithdrawn) return 'withdrawn'
    if (this.status !== 'processing') return this.state
    if (!this.hasVoucher) return 'unpaid'
    return isWithdrawn || this.period.hasEnded(now) ? 'do_not_pay' : 'voucher'
  }

  /** What staff's pages and its exported row should call it. */
  get state() {
    const { status, heard, balance } = this
    if (status === 'refunded' && this.price === 0) return 'taken_back'
    if (!heard || this.isCounted) return status
    if (heard.isDisputed) return 'disputed'
    if (heard.refundStatuses.includes('requires_action')) return 'refund_needs_action'
    if (heard.refundStatuses.includes('pending')) return 'refund_pending'
    if (balance <= 0) return 'refunded'
    if (this.isRefundOwed) return 'refund_due'
    if (this.wasRefused || heard.refundStatuses.at(-1) === 'failed') return 'refund_failed'
    return balance < heard.paid ? 'money_held' : 'mismatch'
  }

  get looksRefundable() {
    return this.balance > 0 && !this.repaid && !this.heard.isDisputed && !this.heard.lost
  }

  /** Whether it has news that the frequent reconciliation may not leave for the nightly one. */
  isUrgent(now, isHourly) {
    const { charge, heard } = this
    if (!heard) return this.status === 'processing' && (isHourly || !this.hasVoucher)
    if (!isHourly && now - this.orderedAt >= 2 * HOUR) return false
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
    this.heard.refunding = sum(charge.refundsOnTheirWay, (it) => it.amount)
    this.heard.refundStatuses = charge.refunds.map((it) => it.status)
    if (this.balance <= 0) this.wasRefused = false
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
  refundIfOwed(now, { isRefused = this.charge.isChargedBack } = {}) {
    if (!this.isRefundOwed || !this.looksRefundable) return
    if (this.charge.isRefundable && !isRefused) this.charge.refund(now)
    this.hear()
    if (this.isRefundOwed && !this.heard.isDisputed) this.wasRefused = isRefused
    this.isRefundOwed &&= this.heard.isDisputed
  }

  /** `stripe` is `willing`, `away`, `refusing` or `short` of funds. */
  refundByStaff(now, stripe) {
    if (this.price === 0 && this.isCounted) {
      this.status = 'refunded'
      return 'taken_back'
    }
    if (!this.looksRefundable) return 'refused'
    this.oweRefund()
    if (stripe === 'away') return 'queued'
    this.charge.isBalanceShort = stripe === 'short'
    this.refundIfOwed(now, stripe === 'refusing' ? { isRefused: true } : {})
    this.charge.receiveFunds()
    if (this.wasRefused || this.charge.isChargedBack) return 'refused_by_stripe'
    return this.state
  }

  oweRefund() {
    Object.assign(this, { isRefundOwed: true, wasRefused: false })
  }

  /** What staff may record as repaid another way. */
  get repayable() {
    return this.held || (this.isCounted && this.wasRefused ? this.balance : 0)
  }

  repayOutside() {
    if (!this.repayable || this.isRefundOwed) return 'refused'
    const outcome = this.isCounted ? 'repaid_after_refusal' : 'repaid'
    this.repaid += this.repayable
    this.wasRefused = false
    if (!this.isMismatched) this.status = 'refunded'
    return outcome
  }
}
