import { compose } from '@adonisjs/core/helpers'
import { belongsTo, column, hasMany } from '@adonisjs/lucid/orm'
import type { BelongsTo, HasMany } from '@adonisjs/lucid/types/relations'
import { JudgeSchema } from '#database/schema'
import Refusal from '#exceptions/refusal'
import { PeriodCertifiedException } from '#exceptions/voting'
import Change, { requireReason, type Act } from '#models/change'
import Entry from '#models/entry'
import PartSubmission from '#models/scoring/part_submission'
import Score from '#models/scoring/score'
import { partsOf } from '#models/scoring/scoring'
import VotingPeriod from '#models/voting_period'
import { hashOfToken, newLinkToken } from '#support/crypto/link_token'
import { withTransaction, type Transaction } from '#support/database/transaction'
import { withDatabaseRules } from '#support/database/with_database_rules'

const MOST_JUDGES = 200

/** `parts` holds keys. Without it she judges every judged part, later ones too. */
type Appointment = { name: string; parts?: string[] | null }

/** One who scores candidates. She has no account, and the ledger knows her by her letter alone. */
export default class Judge extends compose(JudgeSchema, withDatabaseRules) {
  @column({ prepare: (ids) => JSON.stringify(ids) })
  declare recusedFrom: number[]

  @belongsTo(() => VotingPeriod, { foreignKey: 'periodId' })
  declare period: BelongsTo<typeof VotingPeriod>

  @hasMany(() => PartSubmission)
  declare submissions: HasMany<typeof PartSubmission>

  /** In the order of their letters, with their submissions. */
  static of(periodId: number, client?: Transaction): Promise<Judge[]> {
    return this.query({ client }).where({ periodId }).preload('submissions').orderBy('id')
  }

  /** With her period and submissions. Null if the link is unknown or revoked. */
  static findByToken(token: string): Promise<Judge | null> {
    const tokenHash = hashOfToken(token)
    return this.query().where({ tokenHash }).preload('period').preload('submissions').first()
  }

  /** In the period's transaction, if it has one. She has no link until `issueLink`. */
  static add(period: VotingPeriod, { name, parts }: Appointment, act: Act): Promise<Judge> {
    return period.withGateShut(async (trx) => {
      const others = await Judge.findManyBy({ periodId: period.id }, { client: trx })
      if (others.length >= MOST_JUDGES) {
        throw new Refusal('scoring_rules.judge_count', { most: MOST_JUDGES })
      }
      const judge = new Judge().useTransaction(trx).merge({
        periodId: period.id,
        letter: firstFreeLetter(others.map(({ letter }) => letter)),
        name,
        parts: checkedParts(period, parts),
        recusedFrom: [],
      })
      await Change.saving(judge, { ...act, action: 'judge.create' })
      return judge
    })
  }

  get hasLink(): boolean {
    return Boolean(this.tokenHash)
  }

  judges(partKey: string): boolean {
    return !this.parts || this.parts.includes(partKey)
  }

  isRecusedFrom(candidateId: number): boolean {
    return this.recusedFrom.includes(candidateId)
  }

  /** She cannot be taken off a part in which she has given a score. */
  revise({ name, parts }: Appointment, act: Act): Promise<void> {
    return this.#withGateShut(async (trx) => {
      const period = await VotingPeriod.findOrFail(this.periodId, { client: trx })
      Object.assign(this, { name, parts: checkedParts(period, parts) })
      const scores = await Score.current({ periodId: period.id, judgeId: this.id }, trx)
      const left = partsOf(period, 'judged').find(
        ({ key }) => !this.judges(key) && scores.some(({ part }) => part === key)
      )
      if (left) throw new Refusal('scoring_rules.judge_has_scored', { name: left.name }).at('parts')
      await Change.saving(this, { ...act, action: 'judge.update' })
    })
  }

  /**
   * Sets all whom she does not judge. It takes a reason where it makes a score that she has given
   * stop counting, or count again.
   */
  recuseFrom(candidateIds: number[], act: Act): Promise<void> {
    return this.#withGateShut(async (trx) => {
      const { periodId, id: judgeId } = this
      const entries = await Entry.query({ client: trx })
        .where({ periodId })
        .whereIn('candidateId', candidateIds)
        .orderBy('candidateId')
      const recused = new Set(entries.map(({ candidateId }) => candidateId))
      const changed = recused.symmetricDifference(new Set(this.recusedFrom))
      if (changed.size === 0) return

      const scores = await Score.current({ periodId, judgeId }, trx)
      if (scores.some(({ candidateId }) => changed.has(candidateId))) requireReason(act)
      Object.assign(this, { recusedFrom: [...recused], recusalReason: act.reason || null })
      await Change.saving(this, { ...act, action: 'judge.recuse' })
    })
  }

  /** Gives the secret of her link, which cannot be read again. Any earlier link stops working. */
  async issueLink(act: Act): Promise<string> {
    const token = newLinkToken()
    await this.#setLink(hashOfToken(token), 'judge.issue_link', act)
    return token
  }

  revokeLink(act: Act): Promise<void> {
    return this.#setLink(null, 'judge.revoke_link', act)
  }

  /** Only until her first score. After that she can be recused. */
  remove(act: Act): Promise<void> {
    return this.#withGateShut(() => Change.deleting(this, { ...act, action: 'judge.delete' }))
  }

  #setLink(tokenHash: string | null, action: string, act: Act): Promise<void> {
    return withTransaction(this, async (trx) => {
      await Object.assign(this, { tokenHash }).save()
      await Change.record(trx, this, { ...act, action, after: { name: this.name } })
    })
  }

  #withGateShut(work: (trx: Transaction) => Promise<void>): Promise<void> {
    return withTransaction(this, async (trx) => {
      await VotingPeriod.shutGate(this.periodId, trx)
      await this.refresh()
      await work(trx)
    })
  }

  refusalFor(rule: string): Error | undefined {
    switch (rule) {
      case 'judges_named':
        return new Refusal('refusals.name_required').at('name')
      case 'judges_one_per_name':
        return new Refusal('scoring_rules.name_taken', { name: this.name }).at('name')
      case 'scores_judge':
      case 'part_submissions_judge':
        return new Refusal('scoring_rules.judge_kept', { name: this.name })
      case 'period_certified':
        return new PeriodCertifiedException()
    }
  }
}

function checkedParts(period: VotingPeriod, keys?: string[] | null): string[] | null {
  if (!keys) return null
  const known = partsOf(period, 'judged').filter(({ key }) => keys.includes(key))
  if (known.length === 0 || known.length < new Set(keys).size) {
    throw new Refusal('scoring_rules.judge_parts').at('parts')
  }
  return known.map(({ key }) => key)
}

/** A to Z, and then AA, AB and so on. */
function firstFreeLetter(taken: string[]): string {
  const spelled = (n: number): string =>
    n < 0 ? '' : spelled(Math.floor(n / 26) - 1) + String.fromCharCode(65 + (n % 26))
  let index = 0
  while (taken.includes(spelled(index))) index++
  return spelled(index)
}
