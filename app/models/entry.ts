import type { DateTime } from 'luxon'
import { compose } from '@adonisjs/core/helpers'
import { belongsTo } from '@adonisjs/lucid/orm'
import type { BelongsTo } from '@adonisjs/lucid/types/relations'
import { EntrySchema } from '#database/schema'
import { now } from '#app/time/clock'
import Refusal from '#exceptions/refusal'
import { PeriodCertifiedException } from '#exceptions/voting'
import Candidate from '#models/candidate'
import Change, { type ReasonedAct } from '#models/change'
import { withDatabaseRules } from '#models/mixins/with_database_rules'
import { withTransaction } from '#models/transaction'
import VotingPeriod from '#models/voting_period'

/** A candidate's place in one period, under her entry number. */
export default class Entry extends compose(EntrySchema, withDatabaseRules) {
  @belongsTo(() => Candidate)
  declare candidate: BelongsTo<typeof Candidate>

  @belongsTo(() => VotingPeriod, { foreignKey: 'periodId' })
  declare period: BelongsTo<typeof VotingPeriod>

  get isWithdrawn(): boolean {
    return Boolean(this.withdrawnAt)
  }

  /** She takes no more votes and leaves the ranking. Her votes stay on record. */
  withdraw(act: ReasonedAct): Promise<void> {
    return this.#setWithdrawal(now(), 'entry.withdraw', act)
  }

  reinstate(act: ReasonedAct): Promise<void> {
    return this.#setWithdrawal(null, 'entry.reinstate', act)
  }

  #setWithdrawal(at: DateTime | null, action: string, act: ReasonedAct): Promise<void> {
    return withTransaction(this, async (trx) => {
      await VotingPeriod.shutGate(this.periodId, trx)
      await this.refresh()
      if (this.isWithdrawn === Boolean(at)) return
      this.withdrawnAt = at
      await Change.saving(this, { ...act, action })
    })
  }

  refusalFor(rule: string): Error | undefined {
    switch (rule) {
      case 'entries_one_per_number':
        return new Refusal('refusals.number_taken', { number: this.number }).at('number')
      case 'entries_one_per_candidate':
        return new Refusal('refusals.already_entered')
      case 'votes_entry':
      case 'purchases_entry':
        return new Refusal('refusals.entry_has_votes')
      case 'period_certified':
        return new PeriodCertifiedException()
    }
  }
}
