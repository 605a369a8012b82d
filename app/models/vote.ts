import type { DateTime } from 'luxon'
import { compose } from '@adonisjs/core/helpers'
import { BaseModel, beforeCreate, beforeDelete, beforeUpdate, column } from '@adonisjs/lucid/orm'
import { VoteSchema } from '#database/schema'
import {
  AlreadyVotedTodayException,
  CandidateNotStandingException,
  ImmutableRecordException,
  VotePurchaseMismatchException,
  VoterBarredException,
  VotingClosedException,
  VotingNotYetOpenException,
  VotingPausedException,
} from '#exceptions/voting'
import { withBallotBox } from '#models/ballot_box'
import Entry from '#models/entry'
import User from '#models/user'
import type VotingPeriod from '#models/voting_period'
import { withDatabaseRules } from '#support/database/with_database_rules'
import { withQuickLoading } from '#support/database/with_quick_loading'
import { newReceiptCode } from '#support/receipt_code'
import { contestDay, nextMidnight, now } from '#support/time/clock'

/** One vote. It never changes: a `Voiding` takes it out of the count. */
export default class Vote extends compose(VoteSchema, withDatabaseRules, withQuickLoading) {
  static $adapter = withBallotBox(BaseModel.$adapter)

  declare kind: 'free' | 'paid'

  // Lucid would build a whole query just to learn how to write a time.
  @column.dateTime({ prepare: (time: DateTime) => time.toJSDate() })
  declare castAt: DateTime

  #voter?: User
  #entry?: Entry | null

  /** `entry` comes with its period. It may be a moment old, since PostgreSQL has the last word. */
  static castFree(voter: User, entry: Entry): Promise<Vote> {
    const { periodId, candidateId } = entry
    const vote = new Vote().merge({ kind: 'free', userId: voter.id, periodId, candidateId })
    vote.#voter = voter
    vote.#entry = entry
    return vote.save()
  }

  /** When the free vote after one at `time` comes; null if voting closes first. */
  static nextFreeAt(time: DateTime, period: VotingPeriod): DateTime | null {
    const midnight = nextMidnight(time)
    return midnight < period.closesAt ? midnight : null
  }

  /** Paid votes come into being all at once, when their `Purchase` succeeds, and in no other way. */
  @beforeCreate()
  static leavePaidVotesToPurchases(vote: Vote): void {
    if (vote.kind !== 'free' || vote.purchaseId) throw new VotePurchaseMismatchException()
  }

  @beforeCreate()
  static stamp(vote: Vote): void {
    vote.castAt ??= now()
    vote.contestDay = contestDay(vote.castAt)
    vote.receiptCode = newReceiptCode()
  }

  @beforeCreate()
  static async checkFreeVoteRules(vote: Vote): Promise<void> {
    const { periodId, candidateId, userId, $trx: client } = vote
    const voter = (vote.#voter ??= await User.findOrFail(userId, { client }))
    const entry = (vote.#entry ??= await Entry.query({ client })
      .where({ periodId, candidateId })
      .preload('period')
      .first())

    if (voter.isBarred) throw new VoterBarredException()
    if (!entry || entry.isWithdrawn) throw new CandidateNotStandingException()
    const refusal = entry.period.refusalAt(vote.castAt)
    if (refusal) throw refusal
    if (await voter.hasVotedOn(vote.contestDay)) throw vote.refusalFor('votes_one_free_per_day')
  }

  @beforeUpdate()
  @beforeDelete()
  static keepAsCast(): void {
    throw new ImmutableRecordException()
  }

  refusalFor(rule: string): Error | undefined {
    const { period } = this.#entry!
    switch (rule) {
      case 'votes_one_free_per_day':
        return new AlreadyVotedTodayException(Vote.nextFreeAt(this.castAt, period))
      case 'votes_after_start':
        return new VotingNotYetOpenException(period.startsAt)
      case 'votes_before_close':
        return new VotingClosedException()
      case 'votes_not_paused':
        return new VotingPausedException()
      case 'votes_entry':
      case 'votes_candidate_standing':
        return new CandidateNotStandingException()
      case 'votes_voter_allowed':
        return new VoterBarredException()
    }
  }
}
