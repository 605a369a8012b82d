import { Hono } from 'hono'
import type { SandboxOptions } from '#sandbox/options'
import { Account, type Kind } from '#sandbox/stripe/account'
import { Api, type Call } from '#sandbox/stripe/api/api'
import { endpointsOf } from '#sandbox/stripe/api/endpoints'
import { paymentFrom, type SessionParameters } from '#sandbox/stripe/api/session_parameters'
import * as checkout from '#sandbox/stripe/checkout_steps'
import { controlRoutes } from '#sandbox/stripe/controls'
import { Faults } from '#sandbox/stripe/faults'
import { adjustment, type FundsStep } from '#sandbox/stripe/funds'
import { objectOf, sessionOf, type Session } from '#sandbox/stripe/objects'
import { checkoutRoutes } from '#sandbox/stripe/pages/checkout'
import { consoleRoutes } from '#sandbox/stripe/pages/console'
import { heldAmount, type Payment, type Step } from '#sandbox/stripe/payment'
import * as reversal from '#sandbox/stripe/reversal_steps'
import type { Settings } from '#sandbox/stripe/settings'
import { Webhooks } from '#sandbox/stripe/webhooks'

/**
 * Plays Stripe, and lets its caller play the buyer, the bank and the Dashboard. A `ref` is the id
 * of any object of a payment. Each act resolves once its webhooks have had their first delivery.
 */
export class StripeSandbox {
  readonly routes = new Hono()
  readonly faults = new Faults()
  readonly webhooks: Webhooks
  #account: Account
  #api: Api

  constructor(readonly options: SandboxOptions) {
    this.#account = new Account(options, (events) => this.webhooks.send(events))
    this.webhooks = new Webhooks(this.#account)
    this.#api = new Api(this.#account, this.faults, endpointsOf(this.#account, this.webhooks.url))
    this.routes
      .route('/', this.#api.routes)
      .route('/', checkoutRoutes(this.#account))
      .route('/', consoleRoutes(this.#account))
      .route('/', controlRoutes(this))
  }

  pay(ref: string, options?: checkout.PayOptions): Promise<Session> {
    return this.#checkOut(ref, (payment, now) => checkout.pay(payment, now, options))
  }

  decline(ref: string): Promise<Session> {
    return this.#checkOut(ref, checkout.decline)
  }

  payLater(ref: string): Promise<Session> {
    return this.#checkOut(ref, checkout.payLater)
  }

  settle(ref: string): Promise<Session> {
    return this.#checkOut(ref, checkout.settle)
  }

  lapse(ref: string): Promise<Session> {
    return this.#checkOut(ref, checkout.lapse)
  }

  expire(ref: string): Promise<Session> {
    return this.#checkOut(ref, checkout.expire)
  }

  refund(ref: string, options?: reversal.RefundOptions): Promise<object> {
    return this.#act(ref, (payment, now) =>
      reversal.refund(payment, now, options, this.#account.refundableYen)
    )
  }

  completeRefund(id: string): Promise<object> {
    return this.#act(id, (payment) => reversal.endRefund(payment, id, 'succeeded'))
  }

  failRefund(id: string, reason?: string): Promise<object> {
    return this.#act(id, (payment) => reversal.endRefund(payment, id, 'failed', reason))
  }

  cancelRefund(id: string): Promise<object> {
    return this.#act(id, (payment) =>
      reversal.endRefund(payment, id, 'canceled', 'merchant_request')
    )
  }

  warnOfFraud(ref: string): Promise<object> {
    return this.#act(ref, reversal.warnOfFraud)
  }

  dispute(ref: string, options?: reversal.DisputeOptions): Promise<object> {
    return this.#act(ref, (payment, now) => reversal.dispute(payment, now, options))
  }

  escalate(ref: string): Promise<object> {
    return this.#act(ref, reversal.escalate)
  }

  closeDispute(ref: string, outcome: 'won' | 'lost'): Promise<object> {
    return this.#act(ref, (payment) => reversal.closeDispute(payment, outcome))
  }

  /** A paid checkout of another shop on the same account. */
  async sellElsewhere(yen: number): Promise<Session> {
    const price = { currency: 'jpy', unit_amount: `${yen}`, product_data: { name: 'Another shop' } }
    const form = {
      mode: 'payment',
      line_items: [{ quantity: '1', price_data: price }],
      success_url: this.options.url,
      managed_payments: { enabled: 'false' },
    }
    const payment = paymentFrom(form, this.#account.now, ['card'])
    await this.#account.commit({ payment, announces: [] })
    return this.pay(payment.order.id)
  }

  /** Gives the payout. */
  async payOut(): Promise<object> {
    const { payout } = await this.#move((now) => this.#account.funds.payOut(now))
    return objectOf(this.#account, payout!.id)
  }

  async failPayout(id: string): Promise<void> {
    await this.#move((now) => this.#account.funds.failPayout(id, now))
  }

  async topUp(yen: number): Promise<void> {
    await this.#move((now) => adjustment('topup', yen, now))
  }

  async chargeFee(yen: number): Promise<void> {
    await this.#move((now) => adjustment('fee', yen, now))
  }

  configure(changes: Partial<Settings>): void {
    this.#account.configure(changes)
  }

  session(ref: string): Session {
    return sessionOf(this.#account, this.#payment(ref))
  }

  balanceTransactions(): object[] {
    return this.#all('balance_transaction')
  }

  payouts(): object[] {
    return this.#all('payout')
  }

  /** The balance as Stripe shows it: after fees and payouts. */
  funds(): { available: number; pending: number } {
    this.#account.catchUp()
    return this.#account.funds.balanceAt(this.#account.now)
  }

  sessions(): object[] {
    return this.#all('checkout.session')
  }

  refunds(ref?: string): object[] {
    return this.#all('refund', ref)
  }

  events(ref?: string): object[] {
    return this.#all('event', ref)
  }

  paramsOf(ref: string): SessionParameters {
    return this.#payment(ref).order.parameters
  }

  /** The yen held, of one payment or of all: paid, less refunds and chargebacks, before fees. */
  balance(ref?: string): number {
    return ref ? heldAmount(this.#payment(ref)) : this.#account.heldYen
  }

  requests(): Call[] {
    return [...this.#api.calls]
  }

  /** Does what the clock has made due, and waits for the webhooks. */
  async tick(): Promise<void> {
    this.#account.catchUp()
    await this.webhooks.idle()
  }

  async reset(): Promise<void> {
    this.faults.clear()
    await this.webhooks.reset()
    this.#account.reset()
    this.#api.reset()
  }

  async close(): Promise<void> {
    this.faults.clear()
    this.webhooks.close()
    this.#account.close()
    this.#api.close()
  }

  async #checkOut(ref: string, take: (payment: Payment, now: number) => Step): Promise<Session> {
    await this.#account.commit(take(this.#payment(ref), this.#account.now))
    return this.session(ref)
  }

  /** Gives the object that the step is about. */
  async #act(ref: string, take: (payment: Payment, now: number) => Step): Promise<object> {
    const step = take(this.#payment(ref), this.#account.now)
    await this.#account.commit(step)
    return objectOf(this.#account, step.announces[0][1])
  }

  async #move(take: (now: number) => FundsStep): Promise<FundsStep> {
    this.#account.catchUp()
    const step = take(this.#account.now)
    this.#account.commitToFunds(step)
    await this.tick()
    return step
  }

  #payment(ref: string): Payment {
    this.#account.catchUp()
    return this.#account.payment(ref)
  }

  /** Oldest first. */
  #all(kind: Kind, ref?: string): object[] {
    this.#account.catchUp()
    const rows = ref ? this.#account.rowsOf(ref, kind) : this.#account.list(kind)
    return rows.map(({ id }) => objectOf(this.#account, id))
  }
}
