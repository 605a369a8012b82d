import { belongsTo } from '@adonisjs/lucid/orm'
import type { BelongsTo } from '@adonisjs/lucid/types/relations'
import { UploadedSheetSchema } from '#database/schema'
import VotingPeriod from '#models/voting_period'
import { now } from '#support/time/clock'

/** A candidate sheet between its upload and its confirmation, which another server may receive. */
export default class UploadedSheet extends UploadedSheetSchema {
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
}
