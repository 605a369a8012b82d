import { BaseTransformer } from '@adonisjs/core/transformers'
import type PublicResults from '#queries/public_results'
import { isoTime } from '#support/time/clock'

/** What the ranking says of itself, beside its rows. */
export default class RankingTransformer extends BaseTransformer<PublicResults> {
  toObject(): object {
    const { period, visibility, asOf } = this.resource
    return {
      period: {
        ...this.pick(period, ['id', 'name']),
        startsAt: isoTime(period.startsAt),
        endsAt: isoTime(period.endsAt),
      },
      visibility,
      provisional: !period.isCertified,
      asOf: isoTime(asOf),
    }
  }
}
