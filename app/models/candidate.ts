import { compose } from '@adonisjs/core/helpers'
import { beforeDelete, beforeSave, hasMany } from '@adonisjs/lucid/orm'
import type { HasMany } from '@adonisjs/lucid/types/relations'
import { CandidateSchema } from '#database/schema'
import Refusal from '#exceptions/refusal'
import { CandidateHasVotesException, PeriodCertifiedException } from '#exceptions/voting'
import CandidateImage from '#models/candidate_image'
import Entry from '#models/entry'
import { withDatabaseRules } from '#models/mixins/with_database_rules'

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

  /** In any period, voided votes and unpaid purchases included. */
  async hasVotesOrPurchases(): Promise<boolean> {
    const found = await Candidate.query({ client: this.$trx })
      .select('id')
      .where('id', this.id)
      .where((has) => {
        for (const table of ['entry_tallies', 'purchases']) {
          has.orWhereExists((rows) => rows.from(table).where('candidate_id', this.id))
        }
      })
      .first()
    return found !== null
  }

  refusalFor(rule: string): Error | undefined {
    switch (rule) {
      case 'votes_entry':
      case 'purchases_entry':
        return new CandidateHasVotesException(this.name)
      case 'period_certified':
        return new PeriodCertifiedException()
    }
  }
}
