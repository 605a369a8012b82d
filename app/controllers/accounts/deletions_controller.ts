import type { HttpContext } from '@adonisjs/core/http'
import { deletionValidator } from '#validators/accounts'

export default class DeletionsController {
  create({ view }: HttpContext): Promise<string> {
    return view.render('pages/accounts/delete')
  }

  async store(ctx: HttpContext): Promise<void> {
    ctx.formPage = ctx.pathTo('me.deletion.create')
    await ctx.request.validateUsing(deletionValidator)
    await ctx.auth.getUserOrFail().deleteAccount()
    await ctx.auth.use('voter').logout()
    ctx.response.redirect(ctx.pathTo('login', {}, { qs: { outcome: 'deleted' } }))
  }
}
