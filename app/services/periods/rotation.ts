import db from '@adonisjs/lucid/services/db'
import Refusal from '#exceptions/refusal'
import Change, { type Actor } from '#models/change'
import Entry from '#models/entry'
import VotingPeriod from '#models/voting_period'
import { lockUntilCommit } from '#support/database/locks'
import type { Transaction } from '#support/database/transaction'
import { withRanks } from '#support/ranks'
import { now } from '#support/time/clock'

/** Who goes on into the next period: everyone still standing, no one, or the certified top N. */
export type Carry = 'all' | 'none' | number

/** Makes a period the active one in place of the last, in one transaction. */
export default class Rotation {
  /**
   * `next` is a new period, or a saved one that has not been active yet. `replacing` is the active
   * period as the caller saw it; by default, as it is when the rotation begins. With
   * `whenDue` it is refused if the schedule was cancelled or put off meanwhile.
   */
  constructor(
    private next: VotingPeriod,
    private options: { carry: Carry; by: Actor; replacing?: VotingPeriod | null; whenDue?: boolean }
  ) {}

  async run(): Promise<VotingPeriod> {
    const { replacing: expected = await VotingPeriod.active() } = this.options

    return db.transaction(async (trx) => {
      await lockUntilCommit(trx, 'rotation')
      const current = await VotingPeriod.active(trx)
      // The loser of two rotations at once must not retire the period that the winner just began.
      if (current?.id !== expected?.id) throw new Refusal('refusals.another_period_active')

      if (current) await this.#retire(current)
      await this.#activate(trx)
      if (current) await this.#carryFrom(current, trx)
      return this.next
    })
  }

  #retire(period: VotingPeriod): Promise<void> {
    return period.withGateShut(async () => {
      if (period.isOpen) throw new Refusal('refusals.rotate_while_open', { name: period.name })
      period.isActive = false
      await Change.saving(period, { by: this.options.by, action: 'period.retire' })
    })
  }

  async #activate(trx: Transaction): Promise<void> {
    const next = this.next.useTransaction(trx)
    if (next.$isPersisted) await next.refresh()
    if (next.isPublic) throw new Refusal('refusals.past_period_fixed')
    if (this.options.whenDue && !(next.scheduledAt && next.scheduledAt <= now())) {
      throw new Refusal('refusals.not_due')
    }
    VotingPeriod.requireEndAfterStart(next)
    if (next.closesAt <= now()) throw new Refusal('refusals.end_in_past').at('endsAt')

    next.merge({ isActive: true, activatedAt: now(), scheduledAt: null })
    await Change.saving(next, { by: this.options.by, action: 'period.activate' })
    await next.refresh()
  }

  async #carryFrom(previous: VotingPeriod, trx: Transaction): Promise<void> {
    const entered = await Entry.query({ client: trx }).where('periodId', this.next.id)
    for (const { candidateId, number } of await this.#qualifiers(previous, trx)) {
      if (entered.some((entry) => entry.candidateId === candidateId)) continue
      const entry = new Entry().merge({ periodId: this.next.id, candidateId, number })
      await Change.saving(entry.useTransaction(trx), { by: this.options.by, action: 'entry.carry' })
    }
  }

  async #qualifiers(previous: VotingPeriod, trx: Transaction): Promise<Entry[]> {
    const { carry } = this.options
    if (carry === 'none') return []

    const standing = await Entry.query({ client: trx })
      .where('periodId', previous.id)
      .whereNull('withdrawnAt')
      .whereHas('candidate', (candidate) => candidate.whereNull('takenDownAt'))
      .orderBy('number')
    if (carry === 'all') return standing

    if (!previous.isCertified) {
      throw new Refusal('refusals.top_needs_certified', { name: previous.name }).at('carry')
    }
    return withRanks(standing.map((entry) => ({ entry, votes: entry.certifiedVotes ?? 0 })))
      .filter(({ rank }) => rank <= carry)
      .map(({ entry }) => entry)
  }
}
