import type { DateTime } from 'luxon'
import db from '@adonisjs/lucid/services/db'
import Refusal from '#exceptions/refusal'
import Change, { type Act, type Actor } from '#models/change'
import { requireAsShown } from '#models/confirmation'
import type { Place } from '#models/entry'
import VotingPeriod from '#models/voting_period'
import LineUp, { cutOf, readRule, type Carry, type Cut } from '#services/periods/line_up'
import Rotation from '#services/periods/rotation'
import { lockUntilCommit } from '#support/database/locks'
import { withTransaction, type Transaction } from '#support/database/transaction'
import { namesOf } from '#support/language/locale'
import { now } from '#support/time/clock'

const SCHEDULER: Actor = { kind: 'system', name: 'scheduler' }

const UNSCHEDULED = {
  scheduledAt: null,
  scheduledCarry: null,
  scheduledEntries: null,
  scheduleObstacle: null,
}

/** A period that is to take over by itself. It never cuts voting short: it waits and says why. */
export default class ScheduledRotation {
  constructor(private period: VotingPeriod) {}

  static async runDue(): Promise<void> {
    const due = await VotingPeriod.query()
      .where('scheduledAt', '<=', now().toJSDate())
      .orderBy('scheduledAt')
      .orderBy('id')
    for (const period of due) await new ScheduledRotation(period).#run()
  }

  get carry(): Carry {
    if (this.period.scheduledEntries) return this.period.scheduledEntries
    return readRule(this.period.scheduledCarry ?? 'none')
  }

  get cut(): Cut | undefined {
    return cutOf(this.carry)
  }

  /** Why it has not happened although its time has come. */
  get obstacle(): Refusal | undefined {
    const { scheduledAt, scheduleObstacle: last } = this.period
    return scheduledAt && last ? new Refusal(last.messageKey, last.details) : undefined
  }

  /** Those who are to go on, if staff ticked them by name. */
  async chosen(): Promise<Place[] | undefined> {
    const { scheduledAt, scheduledEntries } = this.period
    if (!scheduledAt || !scheduledEntries) return undefined
    const lineUp = await LineUp.of(this.period)
    return lineUp.carriedBy(scheduledEntries)
  }

  async requirePossibleAt(at: DateTime, trx?: Transaction): Promise<void> {
    const active = await VotingPeriod.active(trx)
    if (at >= this.period.closesAt) throw new Refusal('periods_admin.activation.too_late').at('at')
    if (active && active.phase !== 'closed' && at < active.closesAt) {
      const details = { name: namesOf(active), endsAt: active.endsAt }
      throw new Refusal('periods_admin.activation.too_early', details).at('at')
    }
  }

  schedule(scheduledAt: DateTime, carry: Carry, act: Act): Promise<void> {
    return this.#whileStillDraft(async (trx) => {
      await this.requirePossibleAt(scheduledAt, trx)
      const lineUp = await LineUp.of(this.period, trx)
      requireAsShown(lineUp.preview, act)
      lineUp.requireDistinctNumbers(carry)

      const who =
        typeof carry === 'object' ? { scheduledEntries: carry } : { scheduledCarry: `${carry}` }
      this.period.merge({ ...UNSCHEDULED, scheduledAt, ...who })
      await Change.saving(this.period, { ...act, action: 'period.schedule' })
    })
  }

  cancel(act: Act): Promise<void> {
    return this.#whileStillDraft(() =>
      Change.saving(this.period.merge(UNSCHEDULED), { ...act, action: 'period.unschedule' })
    )
  }

  #whileStillDraft(work: (trx: Transaction) => Promise<void>): Promise<void> {
    const { period } = this
    return withTransaction(period, async (trx) => {
      // So that a rotation under way has either happened or sees this.
      await lockUntilCommit(trx, 'rotation')
      await period.refresh()
      if (period.isPublic) throw new Refusal('periods_admin.activation.already_public')
      await work(trx)
    })
  }

  async #run(): Promise<void> {
    try {
      const active = await VotingPeriod.active()
      if (active && active.phase !== 'closed') {
        throw new Refusal('periods_admin.activation.waiting', { name: namesOf(active) })
      }
      const options = { carry: this.carry, by: SCHEDULER, replacing: active, isUnattended: true }
      await new Rotation(this.period, options).run()
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      await this.#noteObstacle(error)
    }
  }

  async #noteObstacle({ messageKey, details }: Refusal): Promise<void> {
    const obstacle = JSON.stringify({ messageKey, details })
    await db.rawQuery(
      `update voting_periods set schedule_obstacle = :obstacle
       where id = :id and scheduled_at <= :now and schedule_obstacle is distinct from :obstacle`,
      { id: this.period.id, obstacle, now: now().toJSDate() }
    )
  }
}
