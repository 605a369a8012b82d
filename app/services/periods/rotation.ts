import db from '@adonisjs/lucid/services/db'
import Refusal from '#exceptions/refusal'
import Change, { type Act } from '#models/change'
import { requireAsShown } from '#models/confirmation'
import Division from '#models/division'
import Entry from '#models/entry'
import VotingPeriod from '#models/voting_period'
import LineUp, { type Carry } from '#services/periods/line_up'
import { lockUntilCommit } from '#support/database/locks'
import type { Transaction } from '#support/database/transaction'
import { now } from '#support/time/clock'

/** Makes a period the active one in place of the last, in one transaction. */
export default class Rotation {
  /**
   * `next` is a new period, or a saved one that has not been active yet. `replacing` is the active
   * period as the caller saw it; by default, as it is when the rotation begins. `isUnattended` is
   * for a schedule, which must still be due, and may do nothing that a person should look at first.
   */
  constructor(
    private next: VotingPeriod,
    private options: Act & { carry: Carry; replacing?: VotingPeriod | null; isUnattended?: boolean }
  ) {}

  async run(): Promise<VotingPeriod> {
    const { replacing: expected = await VotingPeriod.active(), carry } = this.options

    return db.transaction(async (trx) => {
      const lineUp = await this.#lockedLineUp(trx)
      // The loser of two rotations at once must not retire the period that the winner just began.
      if (lineUp.active?.id !== expected?.id) throw new Refusal('refusals.another_period_active')
      lineUp.requireReady(carry)
      requireAsShown(lineUp.preview, this.options)
      lineUp.requireDistinctNumbers(carry)
      if (this.options.isUnattended) this.#requireUnsurprising(lineUp)

      if (lineUp.active) await this.#retire(lineUp.active)
      await this.#activate()
      await this.#enter(lineUp.carriedBy(carry), trx)
      return this.next
    })
  }

  async #lockedLineUp(trx: Transaction): Promise<LineUp> {
    await lockUntilCommit(trx, 'rotation')
    const active = await VotingPeriod.active(trx)
    if (active) await VotingPeriod.shutGate(active.id, trx)

    const next = this.next.useTransaction(trx)
    if (next.$isPersisted) {
      await VotingPeriod.shutGate(next.id, trx)
      await next.refresh()
    }
    return LineUp.of(next, trx)
  }

  #requireUnsurprising(lineUp: LineUp): void {
    const { scheduledAt } = this.next
    const { carry } = this.options
    if (!scheduledAt || scheduledAt > now()) throw new Refusal('refusals.not_due')

    const count = lineUp.tiedAtZero(carry)
    if (count) throw new Refusal('periods_admin.activation.tied_at_zero', { count })
    if (lineUp.entered.length + lineUp.carriedBy(carry).length === 0) {
      throw new Refusal('periods_admin.activation.no_one')
    }
  }

  #retire(period: VotingPeriod): Promise<void> {
    period.merge({ isSkipped: period.phase === 'upcoming', isActive: false })
    return Change.saving(period, { by: this.options.by, action: 'period.retire' })
  }

  async #activate(): Promise<void> {
    const { next } = this
    VotingPeriod.requireEndAfterStart(next)
    if (next.closesAt <= now()) throw new Refusal('refusals.end_in_past').at('endsAt')

    next.merge({ isActive: true, activatedAt: now(), scheduledAt: null })
    await Change.saving(next, { by: this.options.by, action: 'period.activate' })
    await next.refresh()
  }

  /**
   * By number, since the ledger and the entries' ids keep the order. She stays in her division if
   * the next period has one of that name.
   */
  async #enter(carried: LineUp['contenders'], trx: Transaction): Promise<void> {
    const divisions = await Division.of(this.next.id, trx)
    for (const { candidateId, number, division } of carried.toSorted(
      (a, b) => a.number - b.number
    )) {
      const entry = new Entry().merge({ periodId: this.next.id, candidateId, number })
      const same = divisions.find(({ name }) => name === division?.name)
      if (same) entry.divisionId = same.id
      await Change.saving(entry.useTransaction(trx), { by: this.options.by, action: 'entry.carry' })
    }
  }
}
