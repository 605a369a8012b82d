import type { I18n } from '@adonisjs/i18n'
import type { Candidacy } from '#queries/candidacy'
import type PublicResults from '#queries/public_results'
import Artwork, { type ContestPage } from '#services/sharing/artwork'

// The busiest pages name these, so all the readers of one set of results share the work.

export function candidateCardPath(candidacy: Candidacy, i18n: I18n): Promise<string> {
  const key = `card:${candidacy.standing.candidate.id}:${i18n.locale}`
  return candidacy.results.common.remember(key, async () => {
    const card = await Artwork.ofCandidate(candidacy, 'card', i18n)
    return card.path
  })
}

export function contestCardPath(
  results: PublicResults,
  page: ContestPage,
  i18n: I18n
): Promise<string> {
  return results.common.remember(`card:${page}:${i18n.locale}`, async () => {
    const card = await Artwork.ofContest(results, page, i18n)
    return card.path
  })
}
