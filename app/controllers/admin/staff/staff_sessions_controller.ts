import type { HttpContext } from '@adonisjs/core/http'
import { beginStaffSession, endStaffSession } from '#controllers/admin/shared/staff_session'
import StaffMember from '#models/staff/staff_member'
import Credentials from '#services/staff/credentials'
import { localizePath } from '#support/language/locale'
import { signInValidator } from '#validators/admin/staff'

const OWN_PAGE = /^\/admin(?:[/?][!-~]*)?$/

export default class StaffSessionsController {
  async create({ view }: HttpContext): Promise<string> {
    return view.render('pages/admin/staff/sign_in', { hasOwner: await StaffMember.hasOwner() })
  }

  async store(ctx: HttpContext): Promise<void> {
    ctx.formPage = ctx.pathTo('admin.login')
    const { email, password, oneTimePassword, next } =
      await ctx.request.validateUsing(signInValidator)
    beginStaffSession(ctx, await new Credentials(email, password, oneTimePassword).signIn())
    const page = next && OWN_PAGE.test(next) ? next : '/admin'
    ctx.response.redirect(localizePath(page, ctx.i18n.locale))
  }

  destroy(ctx: HttpContext): void {
    endStaffSession(ctx)
    ctx.notify(ctx.i18n.t('staff.signed_out'))
    ctx.response.redirect(ctx.pathTo('admin.login'))
  }
}
