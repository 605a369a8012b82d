import type { HttpContext } from '@adonisjs/core/http'
import { freeVoteHistory } from '#queries/accounts/free_vote_history'
import { nextFreeVote } from '#queries/accounts/next_free_vote'
import { eventsWantedBy } from '#queries/catalogue/wishes'
import { purchasesOf } from '#queries/payments/purchases_of'
import { pageValidator } from '#validators/accounts'

export default class MyPageController {
  async show({ auth, request, view }: HttpContext): Promise<string> {
    const voter = auth.getUserOrFail()
    const { page } = await request.validateUsing(pageValidator)
    return view.render('pages/accounts/me', {
      freeVote: await nextFreeVote(voter),
      history: await freeVoteHistory(voter, page),
      purchases: await purchasesOf(voter),
      wantedEvents: await eventsWantedBy(voter.id),
    })
  }
}
