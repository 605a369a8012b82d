import type { HttpContext } from '@adonisjs/core/http'
import { sendArtwork } from '#controllers/sharing/send_artwork'
import NotFoundException from '#exceptions/not_found_exception'
import KitLink from '#models/sharing/kit_link'
import { findCandidacyOrFail } from '#queries/candidacy'
import Artwork, { isCampaigning } from '#services/sharing/artwork'

export default class KitImagesController {
  async show(ctx: HttpContext): Promise<void> {
    const { token, name } = ctx.params
    const { candidateId } = await KitLink.findByTokenOrFail(token)
    const candidacy = await findCandidacyOrFail(candidateId)
    if (!isCampaigning(candidacy)) throw new NotFoundException()

    const artwork = await Artwork.ofCandidate(candidacy, name.replace('.jpg', ''), ctx.i18n)
    const path = artwork.pathIn(`/kit/${token}`)
    return sendArtwork(ctx, artwork, { path, caching: 'private, no-cache' })
  }
}
