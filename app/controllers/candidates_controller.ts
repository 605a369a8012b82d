import type { HttpContext } from '@adonisjs/core/http'
import { lastOwnChange } from '#app/http/own_changes'
import { sharedFragments } from '#app/http/shared_fragments'
import { ballotOf } from '#queries/ballot'
import { findCandidacyOrFail } from '#queries/candidacy'
import { appearancesOf } from '#queries/catalogue/featured_events'
import { packageOffer } from '#queries/payments/package_offer'
import { linkPreviewPath } from '#queries/photos'
import { galleryIn } from '#queries/result_photos'

export default class CandidatesController {
  async show(ctx: HttpContext): Promise<string> {
    const { id } = ctx.params
    const voter = ctx.auth?.user
    const { results, standing } = await findCandidacyOrFail(id, lastOwnChange(ctx))
    const photos = await galleryIn(results, id)
    const fragment = sharedFragments(results, ctx.i18n, id)

    return ctx.view.render('pages/candidate', {
      results,
      standing,
      candidate: standing.candidate,
      image: linkPreviewPath(photos[0]),
      ballot: await ballotOf(voter, results.period),
      support: voter && (await results.supportOf(voter.id, id)),
      fragments: {
        gallery: await fragment('candidate_gallery', () => ({ standing, photos })),
        score: await fragment('candidate_score', () => ({ standing })),
        story: await fragment('candidate_story', async () => ({
          standing,
          offer: await packageOffer(standing.entry),
          appearances: await appearancesOf(id),
        })),
        supporters: await fragment('candidate_supporters', async () => ({
          supporters: await results.supportersOf(id),
        })),
      },
    })
  }
}
