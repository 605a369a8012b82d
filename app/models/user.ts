import { createHmac, randomInt } from 'node:crypto'
import { compose } from '@adonisjs/core/helpers'
import { beforeDelete } from '@adonisjs/lucid/orm'
import db from '@adonisjs/lucid/services/db'
import { UserSchema } from '#database/schema'
import Refusal from '#exceptions/refusal'
import { ImmutableRecordException, VoterBarredException } from '#exceptions/voting'
import Change, { type Act, type Actor, type ReasonedAct } from '#models/change'
import Entry from '#models/entry'
import KeptIdentity from '#models/kept_identity'
import { nicknameTooLong, refusalOfNickname } from '#models/nickname'
import Vote from '#models/vote'
import { lookUpVoter, type Activity } from '#models/voter_lookup'
import env from '#start/env'
import { withTransaction, type Transaction } from '#support/database/transaction'
import { withDatabaseRules } from '#support/database/with_database_rules'
import { receiptCodeFor } from '#support/receipt_code'
import { isWithinDoubleTap } from '#support/submission'
import { contestDay, now } from '#support/time/clock'

export type Provider = 'facebook' | 'instagram'

/** Who a provider says that she is. */
export type ProviderProfile = {
  provider: Provider
  providerId: string
  providerAccountId?: string | null
  name: string | null
  email?: string | null
}

/** A voter. Staff have accounts of their own. */
export default class User extends compose(UserSchema, withDatabaseRules) {
  declare provider: Provider

  /** Read together with her columns, and like them true as of then. */
  #preloaded?: { day: string; activity: Activity }

  @beforeDelete()
  static keepForHerVotes(): void {
    throw new ImmutableRecordException()
  }

  /** Finds or opens her account. A new one takes over what an account she deleted left behind. */
  static signIn({ provider, providerId, ...details }: ProviderProfile): Promise<User> {
    const identityHash = this.identityHashOf(provider, providerId)
    return db.transaction(async (trx) => {
      await KeptIdentity.lock(identityHash, trx)
      const user =
        (await this.findBy({ provider, providerId }, { client: trx })) ??
        new User().merge({
          provider,
          providerId,
          // A restored backup hands out ids again, and a lost account's cookie must not open this one.
          sessionVersion: randomInt(2 ** 30),
          ...(await KeptIdentity.take(identityHash, trx)),
        })

      await user
        .useTransaction(trx)
        .merge({ ...details, lastLoginAt: now() })
        .save()
      return user.refresh()
    })
  }

  /** Meta's callbacks may name an Instagram account by either of its ids. */
  static findNamedBy(provider: Provider, id: string): Promise<User | null> {
    return this.query()
      .where({ provider })
      .where((either) => either.where('providerId', id).orWhere('providerAccountId', id))
      .first()
  }

  /** As `find`, with today's activity preloaded. Requests that arrive together share one statement. */
  static async findSignedIn(id: number): Promise<User | null> {
    const day = contestDay(now())
    const row = await lookUpVoter({ id, day })
    if (!row) return null
    const user = this.$createFromAdapterResult(row)!
    user.#preloaded = { day, activity: row.activity }
    return user
  }

  /** Stands for a person across her accounts without saying who she is. */
  static identityHashOf(provider: Provider, providerId: string): string {
    return createHmac('sha256', env.get('APP_KEY').release())
      .update(`identity:${provider}:${providerId}`)
      .digest('base64url')
  }

  get identityHash(): string {
    return User.identityHashOf(this.provider, this.providerId!)
  }

  /** Banned or deleted: she may neither vote nor buy. */
  get isBarred(): boolean {
    return Boolean(this.bannedAt || this.deletedAt)
  }

  /** A double tap, which has the same `submission` as the first, gives the first one's vote. */
  async castFreeVoteFor(candidateId: number, submission?: string): Promise<Vote> {
    const entry = await Entry.latestPublicOf(candidateId)
    const receiptCode =
      submission && receiptCodeFor(`${this.id} ${entry.id} ${contestDay(now())} ${submission}`)
    try {
      return await Vote.castFree(this, entry, receiptCode)
    } catch (error) {
      const first = receiptCode && error instanceof Refusal && (await Vote.findBy({ receiptCode }))
      if (first && isWithinDoubleTap(first.castAt)) return first
      throw error
    } finally {
      this.#preloaded = undefined
    }
  }

  async hasVotedOn(day: string): Promise<boolean> {
    const { hasVoted } = await this.#activityOn(day)
    return hasVoted || this.carriedVoteDay === day
  }

  /** Whom her last free vote was for. */
  async lastCandidateId(): Promise<number | null> {
    const { lastCandidateId } = await this.#activityOn()
    return lastCandidateId
  }

  async votesGivenTo(periodId: number, candidateId: number): Promise<number> {
    const { given } = await this.#activityOn()
    return given.find((it) => it[0] === periodId && it[1] === candidateId)?.[2] ?? 0
  }

  refresh(): Promise<this> {
    this.#preloaded = undefined
    return super.refresh()
  }

  /** On every device. */
  async endSessions(): Promise<void> {
    await User.query({ client: this.$trx }).where('id', this.id).increment('session_version', 1)
  }

  /** With null she is an anonymous supporter again. */
  async publishNickname(nickname: string | null): Promise<void> {
    if (this.isBarred && nickname) throw new VoterBarredException()
    const refusal = nickname && nickname !== this.nickname && refusalOfNickname(nickname)
    if (refusal) throw refusal
    this.nickname = nickname
    await this.save()
  }

  resetNickname(by: Actor): Promise<void> {
    return this.#withNoVoteInFlight(async (trx) => {
      if (!this.nickname) return
      await this.publishNickname(null)
      await Change.record(trx, this, { by, action: 'voter.reset_nickname' })
    })
  }

  /** Stops her new votes and purchases, and voids nothing. */
  ban(act: ReasonedAct): Promise<void> {
    return this.#setBan(true, { ...act, action: 'voter.ban' })
  }

  unban(act: ReasonedAct): Promise<void> {
    return this.#setBan(false, { ...act, action: 'voter.unban' })
  }

  /** Erases who she is, and keeps her votes and purchases. `act` is given when staff do it. */
  async deleteAccount(act?: Act): Promise<void> {
    if (this.deletedAt) return
    const { identityHash } = this

    await withTransaction(this, async (trx) => {
      await KeptIdentity.lock(identityHash, trx)
      await this.#withNoVoteInFlight(async () => {
        if (this.deletedAt) return
        this.#keepDetailsOutOf(act?.reason)
        const today = contestDay(now())
        const carriedVoteDay = (await this.hasVotedOn(today)) ? today : null
        await KeptIdentity.keep(identityHash, { carriedVoteDay, bannedAt: this.bannedAt }, trx)

        this.providerId = this.providerAccountId = this.name = this.email = this.nickname = null
        this.carriedVoteDay = null
        this.deletedAt = now()
        await this.save()
        if (act) await Change.record(trx, this, { ...act, action: 'voter.anonymise' })
      })
    })
  }

  async #activityOn(day = this.#preloaded?.day ?? contestDay(now())): Promise<Activity> {
    if (this.#preloaded?.day === day) return this.#preloaded.activity
    const row = await lookUpVoter({ id: this.id, day }, this.$trx)
    return row!.activity
  }

  #setBan(isBanned: boolean, act: ReasonedAct & { action: string }): Promise<void> {
    return this.#withNoVoteInFlight(async () => {
      if (this.deletedAt) throw new Refusal('accounts.refusals.deleted')
      if (Boolean(this.bannedAt) === isBanned) return
      this.#keepDetailsOutOf(act.reason)
      this.bannedAt = isBanned ? now() : null
      await Change.saving(this, act)
    })
  }

  /** A reason stays in the change log for good, where deleting her account could not reach it. */
  #keepDetailsOutOf(reason?: string | null): void {
    const plain = (text?: string | null) =>
      text?.normalize('NFKC').toLowerCase().replace(/\s/g, '') ?? ''
    const details = [this.name, this.email, this.nickname, this.providerId, this.providerAccountId]
    // Anything shorter turns up in ordinary words.
    if (details.map(plain).some((detail) => detail.length > 2 && plain(reason).includes(detail))) {
      throw new Refusal('accounts.refusals.personal_reason').at('reason')
    }
  }

  /** Runs `work` on her row as it stands now. A vote's foreign key holds that row until commit. */
  #withNoVoteInFlight(work: (trx: Transaction) => Promise<void>): Promise<void> {
    return withTransaction(this, async (trx) => {
      await trx.from('users').select('id').where('id', this.id).forUpdate()
      await this.refresh()
      await work(trx)
    })
  }

  refusalFor(rule: string): Error | undefined {
    switch (rule) {
      case 'users_nickname_length':
        return nicknameTooLong()
      case 'users_known_provider':
        return new Refusal('accounts.refusals.unknown_provider')
      case 'users_one_per_identity':
        return new Refusal('accounts.refusals.already_registered')
      case 'users_identified_or_anonymised':
        return new Refusal(`accounts.refusals.${this.providerId ? 'deleted' : 'unidentified'}`)
      case 'users_stay_deleted':
        return new Refusal('accounts.refusals.deleted')
      case 'users_keep_identity':
        return new ImmutableRecordException()
    }
  }
}
