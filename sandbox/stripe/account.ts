import type Stripe from 'stripe'
import type { SandboxOptions } from '#sandbox/options'
import { Alarm } from '#sandbox/stripe/alarm'
import { ApiError } from '#sandbox/stripe/api_error'
import { expire, lapse } from '#sandbox/stripe/checkout_steps'
import { Funds, type FundsStep } from '#sandbox/stripe/funds'
import { Journal } from '#sandbox/stripe/journal'
import { changesOf, movementOf } from '#sandbox/stripe/movements'
import {
  awaitsFunds,
  deadlineOf,
  heldAmount,
  newId,
  waitingRefund,
  type Order,
  type Payment,
  type Step,
} from '#sandbox/stripe/payment'
import { endRefund } from '#sandbox/stripe/reversal_steps'
import { DEFAULT_SETTINGS, type Settings } from '#sandbox/stripe/settings'

export type Kind =
  | 'checkout.session'
  | 'payment_intent'
  | 'charge'
  | 'refund'
  | 'dispute'
  | 'radar.early_fraud_warning'
  | 'balance_transaction'
  | 'payout'
  | 'event'

/** An object's place in the list of its kind. One that belongs to no payment has no session. */
export type Row = { id: string; kind: Kind; created: number; position: number; sessionId?: string }

export type Announcement = {
  id: string
  created: number
  type: Stripe.Event.Type
  objectId: string
  payment: Payment
  /** A lost event stays undelivered and is not tried again. */
  delivery: 'due' | 'done' | 'lost'
}

type StepLine = {
  sessionId: string
  order?: Order
  state: Omit<Payment, 'order'>
  events: Omit<Announcement, 'payment' | 'delivery'>[]
}
type Line = StepLine | FundsStep | { settings: Settings } | Pick<Announcement, 'id' | 'delivery'>

/** Everything that the shop's Stripe account holds. */
export class Account {
  readonly events = new Map<string, Announcement>()
  readonly funds = new Funds()
  settings = DEFAULT_SETTINGS
  #awaitingFunds = new Set<string>()
  #payments = new Map<string, Payment>()
  #deadlines = new Map<string, number>()
  #rows = new Map<string, Row>()
  #rowsBySession = new Map<string, Row[]>()
  #lists = new Map<Kind, Row[]>()
  #alarm: Alarm
  #journal: Journal<Line>

  constructor(
    readonly options: SandboxOptions,
    private announce: (events: Announcement[]) => Promise<void>
  ) {
    this.#alarm = new Alarm(options.now, () => this.#endOverdue())
    this.#journal = new Journal(options.dataDir, 'stripe-payments.jsonl', (line: Line) => {
      if ('delivery' in line) this.events.get(line.id)!.delivery = line.delivery
      else if ('settings' in line) this.settings = line.settings
      else if ('movement' in line) this.#applyToFunds(line)
      else this.#apply(line)
    })
  }

  get now(): number {
    return Math.floor(this.options.now() / 1000)
  }

  get heldYen(): number {
    return this.#payments.values().reduce((sum, payment) => sum + heldAmount(payment), 0)
  }

  /** The most that a refund can draw at once. */
  get refundableYen(): number {
    const { refundsNeedBalance, reserveYen } = this.settings
    return refundsNeedBalance ? this.funds.balanceAt(this.now).available - reserveYen : Infinity
  }

  row(id: string): Row | undefined {
    return this.#rows.get(id)
  }

  /** Oldest first. */
  list(kind: Kind): Row[] {
    if (!this.#lists.has(kind)) this.#lists.set(kind, [])
    return this.#lists.get(kind)!
  }

  /** The payment that an object of any kind belongs to. */
  payment(id: string): Payment {
    const row = this.#rows.get(id)
    if (!row?.sessionId) throw ApiError.missing('payment', id)
    return this.#payments.get(row.sessionId)!
  }

  /** The objects of one kind that belong to the same payment as `id`, oldest first. */
  rowsOf(id: string, kind: Kind): Row[] {
    return this.#rowsBySession.get(this.payment(id).order.id)!.filter((row) => row.kind === kind)
  }

  /** Takes effect at once. The promise is of the events' first delivery. */
  commit({ payment: { order, ...state }, announces }: Step, created = this.now): Promise<void> {
    const line: StepLine = {
      sessionId: order.id,
      order: this.#payments.has(order.id) ? undefined : order,
      state,
      events: announces.map(([type, objectId]) => ({ id: newId('evt'), created, type, objectId })),
    }
    this.#journal.append(line)
    return this.announce(this.#apply(line))
  }

  commitToFunds(step: FundsStep): void {
    this.#journal.append(step)
    this.#applyToFunds(step)
  }

  configure(changes: Partial<Settings>): void {
    const unknown = Object.keys(changes).find((name) => !Object.hasOwn(DEFAULT_SETTINGS, name))
    if (unknown) throw ApiError.missing('setting', unknown)
    this.settings = { ...this.settings, ...changes }
    this.#journal.append({ settings: this.settings })
  }

  noteDelivery(event: Announcement, delivery: Announcement['delivery']): void {
    if (event.delivery === 'done' || !this.events.has(event.id)) return
    event.delivery = delivery
    this.#journal.append({ id: event.id, delivery })
  }

  /** Ends what is overdue, and sends the refunds that the balance has come to cover. */
  catchUp(): void {
    this.#alarm.check()
    for (const id of this.#awaitingFunds) {
      const payment = this.payment(id)
      const { amount } = payment.refunds.find((it) => it.id === id)!
      if (amount <= this.refundableYen) void this.commit(endRefund(payment, id, 'succeeded'))
    }
  }

  reset(): void {
    const indexes = [this.#deadlines, this.#rows, this.#rowsBySession, this.#lists]
    for (const map of [this.events, this.#payments, ...indexes]) map.clear()
    this.#awaitingFunds.clear()
    this.funds.clear()
    this.settings = DEFAULT_SETTINGS
    this.#alarm.clear()
    this.#journal.clear()
  }

  close(): void {
    this.#alarm.clear()
    this.#journal.close()
  }

  #apply({ sessionId, order, state, events }: StepLine): Announcement[] {
    const payment = { ...state, order: order ?? this.#payments.get(sessionId)!.order }
    this.#payments.set(sessionId, payment)
    if (order) this.#rowsBySession.set(sessionId, [])
    this.#enlist('checkout.session', [payment.order], sessionId)
    this.#enlist('payment_intent', payment.intent ? [payment.intent] : [], sessionId)
    this.#enlist('charge', payment.charges, sessionId)
    this.#enlist('refund', payment.refunds, sessionId)
    this.#enlist('dispute', payment.disputes, sessionId)
    this.#enlist(
      'radar.early_fraud_warning',
      payment.fraudWarning ? [payment.fraudWarning] : [],
      sessionId
    )
    this.#enlist('event', events, sessionId)
    if (events.length) this.#moveMoney(payment, events[0].created)

    const deadline = deadlineOf(payment)
    if (deadline) {
      this.#deadlines.set(sessionId, deadline)
      this.#alarm.setBy(deadline * 1000)
    } else {
      this.#deadlines.delete(sessionId)
    }

    const announcements = events.map((it): Announcement => ({ ...it, payment, delivery: 'due' }))
    for (const event of announcements) this.events.set(event.id, event)
    return announcements
  }

  /** A payment's movements follow from its states, so the journal need not hold them. */
  #moveMoney(payment: Payment, time: number): void {
    for (const change of changesOf(payment, time + this.settings.settlementDays * 86_400)) {
      const movement = movementOf(change, time, payment.currency)
      if (!this.#rows.has(movement.id)) this.#applyToFunds({ movement })
    }
    for (const refund of payment.refunds) {
      this.#awaitingFunds[awaitsFunds(refund) ? 'add' : 'delete'](refund.id)
    }
  }

  #applyToFunds(step: FundsStep): void {
    this.funds.apply(step)
    this.#enlist('balance_transaction', [step.movement])
    if (step.payout) this.#enlist('payout', [step.payout])
  }

  #enlist(kind: Kind, objects: { id: string; created: number }[], sessionId?: string): void {
    const list = this.list(kind)
    for (const { id, created } of objects) {
      if (this.#rows.has(id)) continue
      const row = { id, kind, created, position: list.length, sessionId }
      list.push(row)
      this.#rows.set(id, row)
      if (sessionId) this.#rowsBySession.get(sessionId)!.push(row)
    }
  }

  #endOverdue(): void {
    const { now } = this
    for (const [id, deadline] of this.#deadlines) {
      if (deadline > now) {
        this.#alarm.setBy(deadline * 1000)
      } else {
        void this.commit(overdueStep(this.payment(id)), deadline)
      }
    }
  }
}

function overdueStep(payment: Payment): Step {
  if (payment.stage === 'open') return expire(payment)
  if (payment.stage === 'waiting') return lapse(payment)
  const { id, failureReason = 'unknown' } = waitingRefund(payment)!
  return endRefund(payment, id, 'failed', failureReason)
}
