import encryption from '@adonisjs/core/services/encryption'
import { belongsTo } from '@adonisjs/lucid/orm'
import db from '@adonisjs/lucid/services/db'
import type { BelongsTo } from '@adonisjs/lucid/types/relations'
import { StageSchema } from '#database/schema'
import Change, { type Act } from '#models/change'
import VotingPeriod from '#models/voting_period'
import { hashOfToken, newLinkToken } from '#support/crypto/link_token'
import type { Transaction } from '#support/database/transaction'

export const SCENES = ['standby', 'vote', 'ranking', 'rehearsal', 'reveal'] as const

export type Scene = (typeof SCENES)[number]

/** A period's screen in the hall: its secret link, and what it has been told to show. */
export default class Stage extends StageSchema {
  declare scene: Scene

  @belongsTo(() => VotingPeriod, { foreignKey: 'periodId' })
  declare period: BelongsTo<typeof VotingPeriod>

  /** It is not stored until it is first changed. */
  static async of(period: VotingPeriod): Promise<Stage> {
    const stage =
      (await this.findBy({ periodId: period.id })) ??
      new Stage().merge({ periodId: period.id, scene: 'standby', revealStep: 0, cue: 0 })
    stage.$setRelated('period', period)
    return stage
  }

  /** Null if the link is unknown or revoked. */
  static findByToken(token: string): Promise<Stage | null> {
    return this.query().where('tokenHash', hashOfToken(token)).preload('period').first()
  }

  /** Runs `work` on the stage as it stands now, one director at a time, and saves it. */
  static change(
    periodId: number,
    work: (stage: Stage, trx: Transaction) => Promise<unknown>
  ): Promise<void> {
    return db.transaction(async (client) => {
      const period = await VotingPeriod.findOrFail(periodId, { client })
      await client.table('stages').insert({ period_id: periodId }).onConflict().ignore()
      const stage = await this.query({ client }).where({ periodId }).forUpdate().firstOrFail()
      stage.$setRelated('period', period)
      await work(stage, client)
      await stage.save()
    })
  }

  /** One that works is kept, so that a stale page cannot put out a screen that is in use. */
  static issueLink(periodId: number, act: Act): Promise<void> {
    const token = newLinkToken()
    return this.change(periodId, async (stage, trx) => {
      if (stage.token) return
      stage.merge({ tokenHash: hashOfToken(token), encryptedToken: encryption.encrypt(token) })
      await Change.record(trx, stage.period, { ...act, action: 'stage.issue_link' })
    })
  }

  static revokeLink(periodId: number, act: Act): Promise<void> {
    return this.change(periodId, async (stage, trx) => {
      if (!stage.tokenHash) return
      stage.merge({ tokenHash: null, encryptedToken: null })
      await Change.record(trx, stage.period, { ...act, action: 'stage.revoke_link' })
    })
  }

  /** An owner can read it again, for a second screen or a spare computer. */
  get token(): string | null {
    return this.encryptedToken ? encryption.decrypt<string>(this.encryptedToken) : null
  }

  get isRehearsing(): boolean {
    return this.scene === 'rehearsal'
  }

  get isAnnouncing(): boolean {
    return this.isRehearsing || this.scene === 'reveal'
  }

  /** The reveal keeps its own, so that it can be left for a break and taken up again. */
  get step(): number {
    return this.isRehearsing ? this.rehearsalStep : this.revealStep
  }

  set step(step: number) {
    this[this.isRehearsing ? 'rehearsalStep' : 'revealStep'] = step
  }
}
