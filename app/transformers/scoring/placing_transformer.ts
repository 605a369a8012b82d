import { BaseTransformer } from '@adonisjs/core/transformers'
import type { PublicPlacing } from '#queries/scoring/public_result'

export default class PlacingTransformer extends BaseTransformer<PublicPlacing> {
  toObject(): object {
    const { rank, score, candidate, entry, division, divisionRank, parts, titles } = this.resource
    return {
      rank,
      score: score === null ? null : Number(score),
      candidate: { id: candidate.id, number: entry.number, name: candidate.name },
      division: division?.name ?? null,
      divisionRank,
      parts: (parts ?? []).map(({ part, figure, share, points }) => ({
        ...this.pick(part, ['key', 'name', 'kind', 'weight']),
        figure: figure!.toNumber(),
        share: share!.toNumber(),
        points: points!.toNumber(),
      })),
      titles: titles.map(({ name }) => name),
    }
  }
}
