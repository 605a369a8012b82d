import type { HttpContext } from '@adonisjs/core/http'
import Refusal from '#exceptions/refusal'
import SetupLink from '#models/staff/setup_link'
import StaffMember from '#models/staff/staff_member'

export default class StaffResetsController {
  async create({ view, params }: HttpContext): Promise<string> {
    const member = await StaffMember.findOrFail(params.id)
    return view.render('pages/admin/staff/reset', { member })
  }

  async store({ params, staff, session, response, pathTo }: HttpContext): Promise<void> {
    // She would be signed out before she saw the link.
    if (params.id === staff.id) throw new Refusal('staff.reset.not_own')
    const member = await StaffMember.findOrFail(params.id)
    const url = await SetupLink.reset(member, { by: staff.actor, issuerId: staff.id })
    session.flash('link', { email: member.email, url })
    response.redirect(pathTo('admin.staff_members.index'))
  }
}
