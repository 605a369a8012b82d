import type { DateTime } from 'luxon'
import { compose } from '@adonisjs/core/helpers'
import { beforeCreate, beforeDelete, beforeUpdate } from '@adonisjs/lucid/orm'
import { VoteSchema } from '#database/schema'
import UnavailableException from '#exceptions/unavailable_exception'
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
import { putInBallotBox } from '#models/ballot_box'
import Entry from '#models/entry'
import User from '#models/user'
import type VotingPeriod from '#models/voting_period'
import { explainingRefusals, withDatabaseRules } from '#support/database/with_database_rules'
import { newReceiptCode } from '#support/receipt_code'
import { contestDay, nextMidnight, now } from '#support/time/clock'

/** One vote. It never changes: a `Voiding` takes it out of the count. */
export default class Vote extends compose(VoteSchema, withDatabaseRules) {
  declare kind: 'free' | 'paid'

  #voter?: User
  #entry?: Entry | null

  /** As `create` would, but sharing its commit with other votes. `entry` comes with its period. */
  static async castFree(voter: User, entry: Entry, receiptCode?: string): Promise<Vote> {
    const { periodId, candidateId } = entry
    const vote = new Vote().merge({ kind: 'free', userId: voter.id, periodId, candidateId })
    vote.receiptCode = receiptCode ?? null
    vote.#voter = voter
    vote.#entry = entry

    await Vote.$hooks.runner('before:create').run(vote)
    const id = await explainingRefusals(
      (rule) => vote.refusalFor(rule),
      () => putInBallotBox(vote)
    )
    if (id === null) throw vote.#alreadyVoted()

    vote.id = id
    vote.$isPersisted = true
    return vote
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
    vote.receiptCode ??= newReceiptCode()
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
    if (await voter.hasVotedOn(vote.contestDay)) throw vote.#alreadyVoted()
  }

  @beforeUpdate()
  @beforeDelete()
  static keepAsCast(): void {
    throw new ImmutableRecordException()
  }

  #alreadyVoted(): Error {
    return new AlreadyVotedTodayException(Vote.nextFreeAt(this.castAt, this.#entry!.period))
  }

  refusalFor(rule: string): Error | undefined {
    switch (rule) {
      case 'votes_one_free_per_day':
        return this.#alreadyVoted()
      case 'votes_after_start':
        return new VotingNotYetOpenException(this.#entry!.period.startsAt)
      case 'votes_before_close':
        return new VotingClosedException()
      case 'votes_not_paused':
        return new VotingPausedException()
      case 'votes_entry':
      case 'votes_candidate_standing':
        return new CandidateNotStandingException()
      case 'votes_voter_allowed':
        return new VoterBarredException()
      case 'votes_day_matches_time':
        return new UnavailableException("This server's CONTEST_TIME_ZONE is not the contest's")
      case 'votes_not_in_future':
        return new UnavailableException("This server's clock is ahead of the database's")
    }
  }
}
