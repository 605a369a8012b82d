import { BaseTransformer } from '@adonisjs/core/transformers'
import { appUrl } from '#config/app'
import type { Photo } from '#queries/photos'
import type { Standing } from '#queries/public_results'

export default class StandingTransformer extends BaseTransformer<Standing> {
  constructor(
    standing: Standing,
    private photos: Map<number, Photo>
  ) {
    super(standing)
  }

  toObject(): object {
    const { rank, votes, candidate, entry, division, divisionRank } = this.resource
    const photo = this.photos.get(candidate.id)
    return {
      rank,
      votes,
      candidate: {
        id: candidate.id,
        number: entry.number,
        name: candidate.name,
        nameEn: candidate.nameEn || null,
        url: `${appUrl}/candidates/${candidate.id}`,
        photoUrl: photo ? appUrl + photo.portrait.src : null,
      },
      division: division?.name ?? null,
      divisionRank,
    }
  }
}
