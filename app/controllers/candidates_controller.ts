import type { HttpContext } from '@adonisjs/core/http'
import { claimedAmong } from '#models/payments/free_claims'
import { ballotOf } from '#queries/ballot'
import { findCandidacyOrFail } from '#queries/candidacy'
import { appearancesOf } from '#queries/catalogue/featured_events'
import { packageOffer } from '#queries/payments/package_offer'
import { candidateCardPath } from '#services/sharing/link_previews'
import { lastOwnChange } from '#support/http/own_changes'

export default class CandidatesController {
  async show(ctx: HttpContext): Promise<string> {
    const { auth, params, view } = ctx
    const { results, standing } = await findCandidacyOrFail(params.id, lastOwnChange(ctx))
    const [ballot, supporters, photos, offer, appearances] = await Promise.all([
      ballotOf(auth.user, results.period),
      results.supportersOf(params.id, auth.user),
      results.photosOf(params.id),
      results.common.remember(`offer:${standing.entry.isWithdrawn}`, () =>
        packageOffer(standing.entry)
      ),
      results.common.remember(`appearances:${params.id}`, () => appearancesOf(params.id)),
    ])

    const claimed = await claimedAmong(offer?.packages ?? [], auth.user, results.period.id)
    const image = await candidateCardPath({ results, standing }, ctx.i18n)
    const state = { results, standing, ballot, supporters, photos, image, offer, appearances }
    return view.render('pages/candidate', { ...state, claimed })
  }
}
