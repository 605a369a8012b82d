import { compose } from '@adonisjs/core/helpers'
import { VoidingSchema } from '#database/schema'
import Refusal from '#exceptions/refusal'
import { ImmutableRecordException } from '#exceptions/voting'
import { withDatabaseRules } from '#support/database/with_database_rules'

/** Takes one free vote, or all the votes of one purchase, out of the count or puts them back. */
export default class Voiding extends compose(VoidingSchema, withDatabaseRules) {
  declare action: 'void' | 'reinstate'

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
