import type { DateTime } from 'luxon'
import { KeptIdentitySchema } from '#database/schema'
import VotingPeriod from '#models/voting_period'
import { lockUntilCommit } from '#support/database/locks'
import type { Transaction } from '#support/database/transaction'
import { contestDay, now } from '#support/time/clock'

type Carried = { carriedVoteDay: string | null; bannedAt: DateTime | null }

/**
 * The keyed hash of a person who deleted her account, kept so that rejoining gives her neither a
 * second vote that day nor a way out of a ban. It lapses with the day or, after a ban,
 * once the period can no longer be reopened.
 */
export default class KeptIdentity extends KeptIdentitySchema {
  static selfAssignPrimaryKey = true

  /** Makes one person's sign-ins and deletions take turns, whether or not she has a row yet. */
  static async lock(identityHash: string, trx: Transaction): Promise<void> {
    await lockUntilCommit(trx, 'identity', identityHash)
  }

  static async keep(identityHash: string, carried: Carried, trx: Transaction): Promise<void> {
    if (!carried.carriedVoteDay && !carried.bannedAt) return
    const banPeriod = carried.bannedAt && (await VotingPeriod.active(trx))
    await this.create(
      { identityHash, ...carried, banPeriodId: banPeriod?.id, deletedOn: contestDay(now()) },
      { client: trx }
    )
  }

  /** What her new account takes over. The hash has then done its job and is erased. */
  static async take(identityHash: string, trx: Transaction): Promise<Partial<Carried>> {
    await this.#lapsed(trx).where({ identityHash }).delete()
    const kept = await this.find(identityHash, { client: trx })
    if (!kept) return {}
    await kept.delete()
    return { carriedVoteDay: kept.carriedVoteDay, bannedAt: kept.bannedAt }
  }

  static async purgeLapsed(): Promise<void> {
    await this.#lapsed().delete()
  }

  static #lapsed(client?: Transaction): ReturnType<typeof KeptIdentity.query> {
    return this.query({ client })
      .where('deletedOn', '<', contestDay(now()))
      .whereRaw(
        `not exists (
          select from voting_periods period
          where period.id = ban_period_id and is_active and certified_at is null
        )`
      )
  }
}
