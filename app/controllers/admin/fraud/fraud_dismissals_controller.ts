import type { HttpContext } from '@adonisjs/core/http'
import FraudGroup from '#models/fraud/fraud_group'
import { reasonValidator } from '#validators/admin/common'

export default class FraudDismissalsController {
  async create({ params, view }: HttpContext): Promise<string> {
    return view.render('pages/admin/fraud/dismissal', {
      group: await FraudGroup.findCurrent(params.id),
    })
  }

  async store(ctx: HttpContext): Promise<void> {
    const group = await FraudGroup.findCurrent(ctx.params.id)
    const { reason } = await ctx.request.validateUsing(reasonValidator)
    await group.dismiss({ by: ctx.staff.actor, reason })
    ctx.notify(ctx.i18n.t('fraud.dismiss.done'))
    ctx.response.redirect(ctx.pathTo('admin.fraud_groups.show', { id: group.id }))
  }
}
