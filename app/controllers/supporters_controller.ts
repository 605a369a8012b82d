import type { HttpContext } from '@adonisjs/core/http'
import { findCandidacyOrFail } from '#queries/candidacy'
import { paged } from '#support/http/paging'

export default class SupportersController {
  async index(ctx: HttpContext): Promise<string> {
    const { auth, params, view } = ctx
    const { results, standing } = await findCandidacyOrFail(params.id)
    const ranking = results.supporterRankingOf(params.id)

    return view.render('pages/supporters', {
      results,
      candidate: standing.candidate,
      own: auth.user && (await ranking?.placeOf(auth.user)),
      listing:
        ranking && (await paged(ctx, (limit, offset) => ranking.page(limit, offset, auth.user))),
    })
  }
}
