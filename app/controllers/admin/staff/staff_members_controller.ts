import type { HttpContext } from '@adonisjs/core/http'
import SetupLink from '#models/staff/setup_link'
import StaffMember, { ROLES } from '#models/staff/staff_member'
import { roleValidator } from '#validators/admin/staff'

export default class StaffMembersController {
  async index({ view }: HttpContext): Promise<string> {
    return view.render('pages/admin/staff/index', {
      roles: ROLES,
      hours: SetupLink.lifetimeHours,
      members: await StaffMember.query().orderBy('email'),
      invitations: await SetupLink.query()
        .whereNotNull('email')
        .whereNotIn('email', StaffMember.query().select('email'))
        .orderBy('email'),
    })
  }

  async edit({ view, params }: HttpContext): Promise<string> {
    const member = await StaffMember.findOrFail(params.id)
    return view.render('pages/admin/staff/edit', { member, roles: ROLES })
  }

  async update(ctx: HttpContext): Promise<void> {
    const member = await StaffMember.findOrFail(ctx.params.id)
    const { role } = await ctx.request.validateUsing(roleValidator)
    await member.changeRole(role, ctx.staff.actor)
    ctx.notify(ctx.i18n.t('admin.saved'))
    const isOwn = member.id === ctx.staff.id
    ctx.response.redirect(ctx.pathTo(isOwn ? 'admin.account' : 'admin.staff_members.index'))
  }
}
