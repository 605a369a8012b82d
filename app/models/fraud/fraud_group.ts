import { hash } from 'node:crypto'
import { belongsTo } from '@adonisjs/lucid/orm'
import type { BelongsTo } from '@adonisjs/lucid/types/relations'
import db from '@adonisjs/lucid/services/db'
import { FraudGroupSchema } from '#database/schema'
import Refusal from '#exceptions/refusal'
import Candidate from '#models/candidate'
import Change, { type ReasonedAct } from '#models/change'
import { countAccounts, type Evidence, type Suspicion } from '#models/fraud/suspicion'
import VotingPeriod from '#models/voting_period'
import { lockUntilCommit } from '#support/database/locks'
import type { Transaction } from '#support/database/transaction'

class GroupReplacedException extends Refusal {
  static status = 404
  static code = 'E_FRAUD_GROUP_REPLACED'

  constructor() {
    super('fraud.refusals.replaced')
  }
}

/** Free votes for one candidate that look organised. Only a `Verdict` by staff voids them. */
export default class FraudGroup extends FraudGroupSchema {
  declare status: 'open' | 'dismissed' | 'voided' | 'reinstated'
  declare evidence: Evidence

  @belongsTo(() => Candidate)
  declare candidate: BelongsTo<typeof Candidate>

  @belongsTo(() => VotingPeriod, { foreignKey: 'periodId' })
  declare period: BelongsTo<typeof VotingPeriod>

  static async findCurrent(id: number, client?: Transaction): Promise<FraudGroup> {
    const group = await this.query({ client })
      .where({ id })
      .preload('candidate')
      .preload('period')
      .first()
    if (!group) throw new GroupReplacedException()
    return group
  }

  /** Makes a period's scans and verdicts take turns. */
  static async lockReview(periodId: number, trx: Transaction): Promise<void> {
    await lockUntilCommit(trx, 'fraudReview', periodId)
  }

  /**
   * Makes the open groups match what a scan found. One that is unchanged keeps its number. Those
   * that staff have ruled on stay as they are. Later votes by a voided group's accounts form a new
   * group, while accounts that staff found honest are not brought up again.
   */
  static async replaceOpen(
    periodId: number,
    suspicions: (Suspicion & { candidateId: number })[],
    trx: Transaction
  ): Promise<void> {
    const groups = () => trx.from('fraud_groups').where('period_id', periodId)
    const ruledOn = await groups()
      .joinRaw('join fraud_group_votes on group_id = id')
      .joinRaw('cross join lateral (select user_id from votes where votes.id = vote_id) vote')
      .whereNot('status', 'open')
      .select('vote_id', 'user_id', 'status')
    const settled = new Set(ruledOn.map((row) => row.vote_id))
    const honest = new Set(
      ruledOn.filter((row) => row.status !== 'voided').map((row) => row.user_id)
    )

    const found = new Map<string, (typeof suspicions)[number]>()
    for (const suspicion of suspicions) {
      const ballots = suspicion.ballots.filter(
        ({ id, userId }) => !settled.has(id) && !honest.has(userId)
      )
      if (ballots.length)
        found.set(fingerprintOf(ballots.map(({ id }) => id)), { ...suspicion, ballots })
    }

    await groups()
      .where('status', 'open')
      .whereRaw('fingerprint <> all(?)', [[...found.keys()]])
      .delete()
    for (const { fingerprint } of await groups().select('fingerprint')) found.delete(fingerprint)

    for (const [fingerprint, { candidateId, ballots, evidence }] of found) {
      const sizes = { accounts: countAccounts(ballots), votes: ballots.length }
      const group = await this.create(
        { periodId, candidateId, fingerprint, evidence, ...sizes },
        { client: trx }
      )
      await trx.rawQuery(
        'insert into fraud_group_votes (group_id, vote_id) select ?, unnest(?::bigint[])',
        [group.id, ballots.map(({ id }) => id)]
      )
    }
  }

  /** Staff find its votes honest. They stay counted, and can still be voided later. */
  dismiss(act: ReasonedAct): Promise<void> {
    return db.transaction(async (trx) => {
      await FraudGroup.lockReview(this.periodId, trx)
      const group = await FraudGroup.findCurrent(this.id, trx)
      if (group.status !== 'open') throw new Refusal('fraud.refusals.decided')
      group.status = 'dismissed'
      await Change.saving(group, { ...act, action: 'fraud_group.dismiss' })
    })
  }
}

/** The same for the same set of votes, in any order. */
export function fingerprintOf(voteIds: number[]): string {
  return hash('sha256', Float64Array.from(voteIds).sort().join(), 'base64url')
}
