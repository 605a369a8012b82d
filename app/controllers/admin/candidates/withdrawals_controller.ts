import type { HttpContext } from '@adonisjs/core/http'
import Entry from '#models/entry'
import { reasonValidator } from '#validators/admin/common'

export default class WithdrawalsController {
  /** Offers to withdraw her, or to reinstate her if she has withdrawn. */
  async show({ params, view }: HttpContext): Promise<string> {
    return view.render('pages/admin/candidates/withdrawal', {
      entry: await Entry.findWhole(params.id),
    })
  }

  store(ctx: HttpContext): Promise<void> {
    return this.#carryOut(ctx, 'withdraw')
  }

  destroy(ctx: HttpContext): Promise<void> {
    return this.#carryOut(ctx, 'reinstate')
  }

  async #carryOut(ctx: HttpContext, verb: 'withdraw' | 'reinstate'): Promise<void> {
    const entry = await Entry.findOrFail(ctx.params.id)
    const { reason } = await ctx.request.validateUsing(reasonValidator)
    await entry[verb]({ by: ctx.staff.actor, reason })

    ctx.notify(ctx.i18n.t(`roster.done.${verb}`))
    ctx.response.redirect(ctx.pathTo('admin.entries.index', { id: entry.candidateId }))
  }
}
