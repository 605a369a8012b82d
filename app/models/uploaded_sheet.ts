import { belongsTo } from '@adonisjs/lucid/orm'
import type { BelongsTo } from '@adonisjs/lucid/types/relations'
import { UploadedSheetSchema } from '#database/schema'
import VotingPeriod from '#models/voting_period'
import type { Transaction } from '#support/database/transaction'
import { now } from '#support/time/clock'

/** Who each row is, by its number: a candidate's id, someone new, or to be asked again. */
export type Answers = Record<number, number | 'new' | 'ask'>

/** A sheet of candidates or scores between its upload and its confirmation, which another server may receive. */
export default class UploadedSheet extends UploadedSheetSchema {
  declare answers: Answers

  @belongsTo(() => VotingPeriod, { foreignKey: 'periodId' })
  declare period: BelongsTo<typeof VotingPeriod>

  /** With its period. */
  static findWhole(id: string): Promise<UploadedSheet> {
    return this.query().where({ id }).preload('period').firstOrFail()
  }

  /** Also clears away those that nobody confirmed within a day. */
  static async keep(content: Buffer, period: VotingPeriod): Promise<UploadedSheet> {
    await this.query()
      .where('createdAt', '<', now().minus({ days: 1 }).toJSDate())
      .delete()
    return this.create({ content, periodId: period.id })
  }

  async answer(answers: Answers): Promise<void> {
    this.answers = { ...this.answers, ...answers }
    await this.save()
  }

  /** The row stays without its content, so that going back to its preview can say what happened. */
  async markImported(trx: Transaction): Promise<void> {
    this.content = Buffer.alloc(0)
    this.importedAt = now()
    await this.useTransaction(trx).save()
  }
}
