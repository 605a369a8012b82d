import { BaseTransformer } from '@adonisjs/core/transformers'
import { scoringOf } from '#models/scoring/scoring'
import type VotingPeriod from '#models/voting_period'
import { periodFields } from '#transformers/ranking_transformer'
import { isoTime } from '#support/time/clock'

/** What a period's result says of itself, beside its rows. */
export default class ResultTransformer extends BaseTransformer<VotingPeriod> {
  toObject(): object {
    const period = this.resource
    return {
      period: periodFields(period),
      certifiedAt: isoTime(period.certifiedAt!),
      placesShown: period.resultPlacesShown,
      tieBreak: scoringOf(period)?.tieBreak ?? [],
    }
  }
}
