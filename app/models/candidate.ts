import { compose } from '@adonisjs/core/helpers'
import { beforeDelete, beforeSave, hasMany } from '@adonisjs/lucid/orm'
import db from '@adonisjs/lucid/services/db'
import type { HasMany } from '@adonisjs/lucid/types/relations'
import { CandidateSchema } from '#database/schema'
import Refusal from '#exceptions/refusal'
import { CandidateHasVotesException, PeriodCertifiedException } from '#exceptions/voting'
import CandidateImage from '#models/candidate_image'
import Entry from '#models/entry'
import { withDatabaseRules } from '#models/mixins/with_database_rules'
import type { Transaction } from '#models/transaction'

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
  static async keepWhileVotedFor(candidate: Candidate): Promise<void> {
    if (await candidate.hasVotesOrPurchases()) throw new CandidateHasVotesException(candidate.name)
  }

  /** Which of these have any, in any period, voided votes and unpaid purchases included. */
  static async withVotesOrPurchases(ids: number[], trx?: Transaction): Promise<Set<number>> {
    const { rows } = await (trx ?? db).rawQuery<{ rows: { id: number }[] }>(
      `select distinct candidate_id as id from entries entry where candidate_id = any(?) and (
         exists (select from entry_tallies where (period_id, candidate_id) = (entry.period_id, entry.candidate_id))
         or exists (select from purchases where (period_id, candidate_id) = (entry.period_id, entry.candidate_id))
       )`,
      [ids]
    )
    return new Set(rows.map(({ id }) => id))
  }

  async hasVotesOrPurchases(): Promise<boolean> {
    const found = await Candidate.withVotesOrPurchases([this.id], this.$trx)
    return found.size > 0
  }

  refusalFor(rule: string): Error | undefined {
    switch (rule) {
      case 'candidates_age':
        return new Refusal('candidate_rules.age').at('age')
      case 'candidates_height':
        return new Refusal('candidate_rules.height').at('heightCm')
      case 'candidates_web_links':
        return new Refusal('candidate_rules.links').at('socialLinks')
      case 'votes_entry':
      case 'purchases_entry':
        return new CandidateHasVotesException(this.name)
      case 'period_certified':
        return new PeriodCertifiedException()
    }
  }
}
