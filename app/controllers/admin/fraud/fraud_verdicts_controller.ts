import type { HttpContext } from '@adonisjs/core/http'
import { confirmed } from '#controllers/admin/shared/confirmed'
import FraudGroup from '#models/fraud/fraud_group'
import Verdict from '#services/fraud/verdict'
import { reasonValidator } from '#validators/admin/common'

export default class FraudVerdictsController {
  async create({ params, view }: HttpContext): Promise<string> {
    const group = await FraudGroup.findCurrent(params.id)
    return view.render('pages/admin/fraud/verdict', {
      group,
      preview: await new Verdict(group).preview(),
    })
  }

  async store(ctx: HttpContext): Promise<void> {
    const { id } = ctx.params
    ctx.formPage = ctx.pathTo('admin.fraud_verdicts.create', { id })
    const { reason } = await ctx.request.validateUsing(reasonValidator)
    const verdict = new Verdict(await FraudGroup.findCurrent(id))
    const votes = await verdict.carryOut({ ...confirmed(ctx), reason })

    ctx.notify(ctx.i18n.t(`fraud.${verdict.action}.done`, { votes }))
    ctx.response.redirect(ctx.pathTo('admin.fraud_groups.show', { id }))
  }
}
