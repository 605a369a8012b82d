import { mainPhotosOf, photosOf, type Photo } from '#queries/photos'
import type PublicResults from '#queries/public_results'

/** The main photo of each candidate in these results, by her id. */
export function mainPhotosIn(results: PublicResults): Promise<Map<number, Photo>> {
  return results.common.remember('main photos', () =>
    mainPhotosOf(results.all.map(({ candidate }) => candidate.id))
  )
}

export function galleryIn(results: PublicResults, candidateId: number): Promise<Photo[]> {
  return results.common.remember(`gallery:${candidateId}`, async () => {
    const photos = await photosOf([candidateId])
    return photos.get(candidateId) ?? []
  })
}
