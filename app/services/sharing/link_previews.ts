import type { I18n } from '@adonisjs/i18n'
import type { Candidacy } from '#queries/candidacy'
import type PublicResults from '#queries/public_results'
import SiteFrame from '#queries/site/site_frame'
import Artwork, { isCampaigning, type ContestPage } from '#services/sharing/artwork'

// The busiest pages name these, so their readers share the work.

export async function candidateCardPath(candidacy: Candidacy, i18n: I18n): Promise<string> {
  const key = `card:${candidacy.standing.candidate.id}:${i18n.locale}`
  const basis = [await SiteFrame.current(), isCampaigning(candidacy)]
  return candidacy.results.keep(key, basis, async () => {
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
