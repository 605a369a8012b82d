import { compose } from '@adonisjs/core/helpers'
import { VoidingSchema } from '#database/schema'
import Refusal from '#exceptions/refusal'
import { ImmutableRecordException } from '#exceptions/voting'
import type { ReasonedAct } from '#models/change'
import type { Transaction } from '#support/database/transaction'
import { explainingRefusals, withDatabaseRules } from '#support/database/with_database_rules'
import { now } from '#support/time/clock'

/** Takes one free vote, or all the votes of one purchase, out of the count or puts them back. */
export default class Voiding extends compose(VoidingSchema, withDatabaseRules) {
  declare action: 'void' | 'reinstate'

  /** For any number of free votes, in one statement. */
  static async appendAll(
    action: Voiding['action'],
    voteIds: number[],
    { by, reason }: ReasonedAct,
    trx: Transaction
  ): Promise<void> {
    await explainingRefusals(
      (rule) => new Voiding().merge({ action }).refusalFor(rule),
      () =>
        trx.rawQuery(
          `insert into voidings (action, vote_id, actor_name, reason, created_at)
           select ?, unnest(?::bigint[]), ?, ?, ?`,
          [action, voteIds, by.name, reason, now().toJSDate()]
        )
    )
  }

  refusalFor(rule: string): Error | undefined {
    switch (rule) {
      case 'voidings_take_turns':
      case 'voidings_vote_turn':
      case 'voidings_purchase_turn':
        return new Refusal(`refusals.cannot_${this.action}_again`)
      case 'voidings_paid_follow_purchase':
        return new Refusal('refusals.paid_votes_follow_purchase')
      case 'voidings_give_reason':
        return new Refusal('refusals.reason_required').at('reason')
      case 'voidings_append_only':
        return new ImmutableRecordException()
    }
  }
}
