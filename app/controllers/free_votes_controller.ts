import type { HttpContext } from '@adonisjs/core/http'
import Vote from '#models/vote'
import { findCandidacyOrFail } from '#queries/candidacy'
import { noteOwnChange } from '#support/http/own_changes'
import { localizePath } from '#support/language/locale'

export default class FreeVotesController {
  async store(ctx: HttpContext): Promise<void> {
    const { auth, i18n, params, response, session } = ctx
    ctx.formPage = localizePath(`/candidates/${params.id}`, i18n.locale)

    const { standing } = await findCandidacyOrFail(params.id)
    const vote = await Vote.castFree(auth.getUserOrFail(), standing.entry)

    noteOwnChange(ctx)
    session.flash('receiptCode', vote.receiptCode!)
    response.redirect(ctx.formPage)
  }
}
