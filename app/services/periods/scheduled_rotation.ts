import type { DateTime } from 'luxon'
import db from '@adonisjs/lucid/services/db'
import Refusal from '#exceptions/refusal'
import Change, { type Actor } from '#models/change'
import VotingPeriod from '#models/voting_period'
import Rotation, { type Carry } from '#services/periods/rotation'
import { lockUntilCommit } from '#support/database/locks'
import { withTransaction } from '#support/database/transaction'
import { now } from '#support/time/clock'

const SCHEDULER: Actor = { kind: 'system', name: 'scheduler' }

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
    const carry = this.period.scheduledCarry ?? 'none'
    return carry === 'all' || carry === 'none' ? carry : Number(carry)
  }

  /** Why it has not happened although its time has come. */
  get obstacle(): Refusal | undefined {
    const { scheduledAt, scheduleObstacle: last } = this.period
    return scheduledAt && last ? new Refusal(last.messageKey, last.details) : undefined
  }

  async schedule(at: DateTime, carry: Carry, by: Actor): Promise<void> {
    const active = await VotingPeriod.active()
    if (at >= this.period.closesAt) throw new Refusal('periods_admin.activation.too_late').at('at')
    if (active && active.phase !== 'closed' && at < active.closesAt) {
      const details = { name: active.name, endsAt: active.endsAt }
      throw new Refusal('periods_admin.activation.too_early', details).at('at')
    }
    await this.#set(at, String(carry), { by, action: 'period.schedule' })
  }

  cancel(by: Actor): Promise<void> {
    return this.#set(null, null, { by, action: 'period.unschedule' })
  }

  #set(
    scheduledAt: DateTime | null,
    scheduledCarry: string | null,
    act: { by: Actor; action: string }
  ): Promise<void> {
    const { period } = this
    return withTransaction(period, async (trx) => {
      // So that a rotation under way has either happened or sees this.
      await lockUntilCommit(trx, 'rotation')
      await period.refresh()
      if (period.isPublic) throw new Refusal('periods_admin.activation.already_public')
      period.merge({ scheduledAt, scheduledCarry, scheduleObstacle: null })
      await Change.saving(period, act)
    })
  }

  async #run(): Promise<void> {
    try {
      const active = await VotingPeriod.active()
      if (active && active.phase !== 'closed') {
        throw new Refusal('periods_admin.activation.waiting', { name: active.name })
      }
      const options = { carry: this.carry, by: SCHEDULER, replacing: active, whenDue: true }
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
