import { BaseTransformer } from '@adonisjs/core/transformers'
import type { Standing } from '#queries/public_results'

export default class StandingTransformer extends BaseTransformer<Standing> {
  toObject(): object {
    const { rank, votes, candidate, entry, division, divisionRank } = this.resource
    return {
      rank,
      votes,
      candidate: { id: candidate.id, number: entry.number, name: candidate.name },
      division: division?.name ?? null,
      divisionRank,
    }
  }
}
