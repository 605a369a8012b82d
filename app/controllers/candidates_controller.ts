import type { HttpContext } from '@adonisjs/core/http'
import { ballotOf } from '#queries/ballot'
import { findCandidacyOrFail } from '#queries/candidacy'
import { appearancesOf } from '#queries/catalogue/featured_events'
import { packageOffer } from '#queries/payments/package_offer'
import { linkPreviewPath } from '#queries/photos'
import { galleryIn } from '#queries/result_photos'
import { SUPPORTERS_SHOWN } from '#queries/supporters'
import { lastOwnChange } from '#support/http/own_changes'
import { fragment, sendPage } from '#support/http/shared_fragments'

export default class CandidatesController {
  async show(ctx: HttpContext): Promise<void> {
    const { auth, params, session, view } = ctx
    const voter = auth?.user
    const { results, standing } = await findCandidacyOrFail(params.id, lastOwnChange(ctx))
    const { candidate, entry } = standing
    const ballot = await ballotOf(voter, results.period)
    const support = voter && (await results.supportOf(voter, params.id))
    // Nothing of hers can have changed a list that she is not on.
    const listing = support && support.rank <= SUPPORTERS_SHOWN ? results : results.common
    const receiptCode = session?.flashMessages.get('receiptCode')

    // Every total is in a filling, so a voter's recount does not render the whole page again.
    await sendPage(ctx, results.common, {
      template: 'candidate',
      async load() {
        const [photos, offer, appearances] = await Promise.all([
          galleryIn(results, params.id),
          packageOffer(entry),
          appearancesOf(params.id),
        ])
        return { candidate, entry, photos, offer, appearances, image: linkPreviewPath(photos[0]) }
      },
      fillings: {
        thanks: receiptCode ? view.render('partials/thanks', { candidate, receiptCode }) : '',
        score: fragment(ctx, results, 'candidate_score', () => ({ standing })),
        ballot:
          ballot.state === 'ready'
            ? fragment(ctx, results.common, 'ready_ballot', () => ({ ballot, candidate }), {
                token: ctx.request.csrfToken,
              })
            : view.render('components/ballot/button', { ballot, candidate }),
        support: support ? view.render('partials/own_support', { support }) : '',
        supporters: fragment(ctx, listing, 'candidate_supporters', async () => ({
          supporters: await listing.supportersOf(params.id),
        })),
      },
    })
  }
}
