import { BaseTransformer } from '@adonisjs/core/transformers'
import type VotingPeriod from '#models/voting_period'
import type PublicResults from '#queries/public_results'
import { isoTime } from '#support/time/clock'

/** What the ranking says of itself, beside its rows. */
export default class RankingTransformer extends BaseTransformer<PublicResults> {
  toObject(): object {
    const { period, visibility, asOf } = this.resource
    return {
      period: periodFields(period),
      visibility,
      provisional: !period.isCertified,
      asOf: isoTime(asOf),
    }
  }
}

export function periodFields({ id, name, startsAt, endsAt }: VotingPeriod): object {
  return { id, name, startsAt: isoTime(startsAt), endsAt: isoTime(endsAt) }
}
