import type { HttpContext } from '@adonisjs/core/http'
import StaffMember from '#models/staff/staff_member'

export default class StaffRemovalsController {
  async create({ view, params }: HttpContext): Promise<string> {
    const member = await StaffMember.findOrFail(params.id)
    return view.render('pages/admin/staff/removal', { member })
  }

  async store(ctx: HttpContext): Promise<void> {
    const member = await StaffMember.findOrFail(ctx.params.id)
    await member.remove(ctx.staff.actor)
    ctx.notify(ctx.i18n.t('staff.removal.done', { email: member.email }))
    ctx.response.redirect(ctx.pathTo('admin.staff_members.index'))
  }
}
