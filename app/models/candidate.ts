import { compose } from '@adonisjs/core/helpers'
import { beforeDelete, beforeSave, hasMany } from '@adonisjs/lucid/orm'
import type { HasMany } from '@adonisjs/lucid/types/relations'
import { CandidateSchema } from '#database/schema'
import Refusal from '#exceptions/refusal'
import { CandidateHasVotesException, PeriodCertifiedException } from '#exceptions/voting'
import CandidateImage from '#models/candidate_image'
import type { CandidateProfile } from '#models/candidate_profile'
import Change, { type Act, type ReasonedAct } from '#models/change'
import { addLast } from '#models/display_order'
import Entry from '#models/entry'
import VotingPeriod from '#models/voting_period'
import { withTransaction, type Transaction } from '#support/database/transaction'
import { withDatabaseRules } from '#support/database/with_database_rules'
import { namesOf } from '#support/language/locale'
import { now } from '#support/time/clock'

type Place = { periodId: number; number?: number }

export default class Candidate extends compose(CandidateSchema, withDatabaseRules) {
  @hasMany(() => Entry)
  declare entries: HasMany<typeof Entry>

  @hasMany(() => CandidateImage, { onQuery: (images) => images.orderBy('position') })
  declare images: HasMany<typeof CandidateImage>

  @beforeSave()
  static requireName(candidate: Candidate): void {
    if (!candidate.name?.trim()) throw new Refusal('refusals.name_required').at('name')
  }

  @beforeDelete()
  static async keepWhileOnRecord(candidate: Candidate): Promise<void> {
    const refusal = await candidate.refusalToDelete()
    if (refusal) throw refusal
  }

  /** Which of these have any, in any period. */
  static async withVotesOrPurchases(ids: number[], client?: Transaction): Promise<Set<number>> {
    const entries = await Entry.query({ client })
      .select('candidateId')
      .whereRaw('candidate_id = any(?)', [ids])
      .withScopes((scopes) => scopes.withVotesOrPurchases())
    return new Set(entries.map(({ candidateId }) => candidateId))
  }

  /** Adds her at the end of the listing, and to a period if one is given. */
  static register(
    profile: Partial<CandidateProfile>,
    place: Place | undefined,
    act: Act
  ): Promise<Candidate> {
    const candidate = new Candidate().merge(profile)
    return withTransaction(candidate, async () => {
      await addLast(candidate, { ...act, action: 'candidate.create' })
      if (place) await candidate.enter(place, act)
      return candidate
    })
  }

  /** Holds back other changes to her and to her photos until `trx` ends. Votes pass. */
  static async lock(id: number, trx: Transaction): Promise<void> {
    await trx.rawQuery('select from candidates where id = ? for no key update', [id])
  }

  /** Nobody may stand without a page. It holds until `trx` ends. */
  static async requireShown(id: number, trx: Transaction): Promise<void> {
    await this.lock(id, trx)
    const { isTakenDown } = await this.findOrFail(id, { client: trx })
    if (isTakenDown) throw new Refusal('candidate_rules.put_back_first')
  }

  get isTakenDown(): boolean {
    return Boolean(this.takenDownAt)
  }

  async hasVotesOrPurchases(): Promise<boolean> {
    const found = await Candidate.withVotesOrPurchases([this.id], this.$trx)
    return found.size > 0
  }

  revise(profile: Partial<CandidateProfile>, act: Act): Promise<void> {
    return Change.saving(Object.assign(this, profile), { ...act, action: 'candidate.update' })
  }

  async refusalToDelete(): Promise<Refusal | undefined> {
    if (await this.hasVotesOrPurchases()) return new CandidateHasVotesException(this)
    const entries = await Entry.query({ client: this.$trx })
      .where('candidateId', this.id)
      .preload('period')
    for (const entry of entries) {
      if (await entry.hasScores()) return this.refusalFor('scores_entry')
      if (entry.period.isCertified) return new PeriodCertifiedException()
    }
  }

  remove(act: Act): Promise<void> {
    return Change.deleting(this, { ...act, action: 'candidate.delete' })
  }

  async dependants(): Promise<{
    photos: number[]
    periods: Pick<VotingPeriod, 'name' | 'nameEn'>[]
  }> {
    const hers = { candidateId: this.id }
    const client = this.$trx
    const photos = await CandidateImage.query({ client }).where(hers).orderBy('id')
    const entries = await Entry.query({ client }).where(hers).preload('period').orderBy('id')
    return {
      photos: photos.map(({ id }) => id),
      periods: entries.map(({ period: { name, nameEn } }) => ({ name, nameEn })),
    }
  }

  /** Without a number, she gets the one after the period's highest. */
  enter({ periodId, number }: Place, act: Act): Promise<Entry> {
    return withTransaction(this, async (trx) => {
      await VotingPeriod.shutGate(periodId, trx)
      const period = await VotingPeriod.findOrFail(periodId, { client: trx })
      if (period.isCertified) throw new PeriodCertifiedException()
      if (!period.takesEntries) {
        throw new Refusal('refusals.entries_closed', { name: namesOf(period) }).at('periodId')
      }
      await Candidate.requireShown(this.id, trx)
      const [{ last }] = await trx
        .from('entries')
        .where('period_id', periodId)
        .max('number as last')

      const entry = new Entry().useTransaction(trx)
      entry.merge({ periodId, candidateId: this.id, number: number ?? (last ?? 0) + 1 })
      await entry.requireFreeNumber()
      await entry.requireNoResultTold()
      await Change.saving(entry, { ...act, action: 'entry.create' })
      return entry
    })
  }

  /** Her page and photos become 404. Refused while she could still be voted for. */
  takeDown(act: ReasonedAct): Promise<void> {
    return withTransaction(this, async (trx) => {
      await Candidate.lock(this.id, trx)
      await this.refresh()
      if (await this.isStanding()) throw new Refusal('candidate_rules.withdraw_first')
      this.takenDownAt ??= now()
      await Change.saving(this, { ...act, action: 'candidate.take_down' })
    })
  }

  putBack(act: Act): Promise<void> {
    this.takenDownAt = null
    return Change.saving(this, { ...act, action: 'candidate.put_back' })
  }

  async isStanding(): Promise<boolean> {
    const entries = await Entry.query({ client: this.$trx })
      .where('candidateId', this.id)
      .whereNull('withdrawnAt')
      .preload('period')
    return entries.some(({ period }) => period.isUndecided)
  }

  refusalFor(rule: string): Refusal | undefined {
    switch (rule) {
      case 'candidates_age':
        return new Refusal('candidate_rules.age').at('age')
      case 'candidates_height':
        return new Refusal('candidate_rules.height').at('heightCm')
      case 'candidates_web_links':
        return new Refusal('candidate_rules.links').at('socialLinks')
      case 'scores_entry':
        return new Refusal('scoring_rules.entry_has_scores')
      case 'votes_entry':
      case 'purchases_entry':
        return new CandidateHasVotesException(this)
      case 'period_certified':
        return new PeriodCertifiedException()
    }
  }
}
