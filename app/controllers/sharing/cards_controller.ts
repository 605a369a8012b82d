import type { HttpContext } from '@adonisjs/core/http'
import { sendArtwork } from '#controllers/sharing/send_artwork'
import { findCandidacyOrFail } from '#queries/candidacy'
import PublicResults from '#queries/public_results'
import Artwork from '#services/sharing/artwork'

export default class CardsController {
  /** The link preview of a period's page if the address names one, or else a candidate's. */
  async show(ctx: HttpContext): Promise<void> {
    const { i18n, params } = ctx
    const page = params.name?.replace('.jpg', '')
    const card = page
      ? await Artwork.ofContest(await PublicResults.ofPeriodOrFail(params.id), page, i18n)
      : await Artwork.ofCandidate(await findCandidacyOrFail(params.id), 'card', i18n)
    const caching = 'public, max-age=31536000, immutable'
    return sendArtwork(ctx, card, { path: card.path, caching })
  }
}
