import type { HttpContext } from '@adonisjs/core/http'
import KitLink from '#models/sharing/kit_link'
import { findCandidacy } from '#queries/candidacy'
import { ownDaysOf } from '#queries/sharing/own_days'
import Artwork, { isCampaigning, KIT_FORMATS } from '#services/sharing/artwork'

export default class KitsController {
  async show({ i18n, params, view }: HttpContext): Promise<string> {
    const { candidateId } = await KitLink.findByTokenOrFail(params.token)
    const candidacy = await findCandidacy(candidateId)
    if (!candidacy) return view.render('pages/sharing/kit_not_public')

    const formats = isCampaigning(candidacy) ? [...KIT_FORMATS, 'card' as const] : []
    const images = await Promise.all(
      formats.map(async (format) => {
        const artwork = await Artwork.ofCandidate(candidacy, format, i18n)
        const path = format === 'card' ? artwork.path : artwork.pathIn(`/kit/${params.token}`)
        return { kind: format, path }
      })
    )
    const days = await ownDaysOf(candidacy)
    return view.render('pages/sharing/kit', { ...candidacy, images, days })
  }
}
