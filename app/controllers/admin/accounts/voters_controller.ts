import type { HttpContext } from '@adonisjs/core/http'
import { freeVoteHistory } from '#queries/accounts/free_vote_history'
import { searchVoters, voterRecord, votersWithVotes } from '#queries/admin/voters'
import { pagedById } from '#support/http/paging'
import { pageValidator, voterSearchValidator } from '#validators/accounts'

export default class VotersController {
  async index(ctx: HttpContext): Promise<string> {
    const filters = await ctx.request.validateUsing(voterSearchValidator)
    const listing = await pagedById(ctx, searchVoters(filters))
    return ctx.view.render('pages/admin/voters/index', { listing })
  }

  async show({ params, request, view }: HttpContext): Promise<string> {
    const { page } = await request.validateUsing(pageValidator)
    const person = await votersWithVotes().where('id', params.id).firstOrFail()
    const history = await freeVoteHistory(person, page)
    return view.render('pages/admin/voters/show', {
      person,
      history,
      ...(await voterRecord(person)),
    })
  }
}
