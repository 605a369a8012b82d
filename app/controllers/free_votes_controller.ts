import type { HttpContext } from '@adonisjs/core/http'
import { noteOwnChange } from '#support/http/own_changes'
import Submission from '#support/submission'

export default class FreeVotesController {
  async store(ctx: HttpContext): Promise<void> {
    const { auth, params, pathTo, request, response, session } = ctx
    ctx.formPage = pathTo('candidates.show', { id: params.id })

    const vote = await auth.getUserOrFail().castFreeVoteFor(params.id, Submission.of(request)?.key)

    noteOwnChange(ctx)
    session.flash('receiptCode', vote.receiptCode!)
    response.redirect(ctx.formPage)
  }
}
