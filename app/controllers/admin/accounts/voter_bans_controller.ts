import type { HttpContext } from '@adonisjs/core/http'
import User from '#models/user'
import { reasonValidator } from '#validators/admin/common'

export default class VoterBansController {
  async edit({ params, view }: HttpContext): Promise<string> {
    const person = await User.findOrFail(params.id)
    const [measure, route] = person.bannedAt ? ['unban', 'destroy'] : ['ban', 'store']
    return view.render('pages/admin/voters/confirm', {
      person,
      measure,
      route: `admin.voters.ban.${route}`,
    })
  }

  store(ctx: HttpContext): Promise<void> {
    return this.#apply('ban', ctx)
  }

  destroy(ctx: HttpContext): Promise<void> {
    return this.#apply('unban', ctx)
  }

  async #apply(measure: 'ban' | 'unban', ctx: HttpContext): Promise<void> {
    const voter = await User.findOrFail(ctx.params.id)
    const { reason } = await ctx.request.validateUsing(reasonValidator)
    await voter[measure]({ by: ctx.staff.actor, reason })
    ctx.notify(ctx.i18n.t(`voters.${measure}.done`))
    ctx.response.redirect(ctx.pathTo('admin.voters.show', { id: voter.id }))
  }
}
