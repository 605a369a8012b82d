import type { HttpContext } from '@adonisjs/core/http'
import FraudGroup from '#models/fraud/fraud_group'
import Verdict from '#services/fraud/verdict'
import { verdictValidator } from '#validators/admin/fraud'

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
    const { previewed, reason } = await ctx.request.validateUsing(verdictValidator)
    const verdict = new Verdict(await FraudGroup.findCurrent(id))
    const votes = await verdict.carryOut(previewed, { by: ctx.staff.actor, reason })

    ctx.notify(ctx.i18n.t(`fraud.${verdict.action}.done`, { votes }))
    ctx.response.redirect(ctx.pathTo('admin.fraud_groups.show', { id }))
  }
}
