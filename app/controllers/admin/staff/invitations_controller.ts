import type { HttpContext } from '@adonisjs/core/http'
import SetupLink from '#models/staff/setup_link'
import { invitationValidator } from '#validators/admin/staff'

export default class InvitationsController {
  async store({ request, staff, session, response, pathTo }: HttpContext): Promise<void> {
    const { email, role } = await request.validateUsing(invitationValidator)
    const url = await SetupLink.invite(email, role, { by: staff.actor, issuerId: staff.id })
    session.flash('link', { email, url })
    response.redirect(pathTo('admin.staff_members.index'))
  }

  async destroy(ctx: HttpContext): Promise<void> {
    const link = await SetupLink.findOrFail(ctx.params.id)
    await link.cancel(ctx.staff.actor)
    ctx.notify(ctx.i18n.t('staff.invitation.cancelled'))
    ctx.response.redirect(ctx.pathTo('admin.staff_members.index'))
  }
}
