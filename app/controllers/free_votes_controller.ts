import type { HttpContext } from '@adonisjs/core/http'
import { noteOwnChange } from '#app/http/own_changes'
import Vote from '#models/vote'
import { findCandidacyOrFail } from '#queries/candidacy'

export default class FreeVotesController {
  async store(ctx: HttpContext): Promise<void> {
    const { auth, params, pathTo, response, session } = ctx
    ctx.formPage = pathTo('candidates.show', { id: params.id })

    const { standing } = await findCandidacyOrFail(params.id)
    const vote = await Vote.castFree(auth.getUserOrFail(), standing.entry)

    noteOwnChange(ctx)
    session.flash('receiptCode', vote.receiptCode!)
    response.redirect(ctx.formPage)
  }
}
