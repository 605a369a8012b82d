import QRCode from 'qrcode'
import type { HttpContext } from '@adonisjs/core/http'
import { beginStaffSession } from '#controllers/admin/shared/staff_session'
import SiteSettings from '#models/site/site_settings'
import SetupLink from '#models/staff/setup_link'
import Authenticator from '#support/crypto/authenticator'
import { setupValidator } from '#validators/admin/staff'

export default class SetupsController {
  async create(ctx: HttpContext): Promise<string> {
    const link = await SetupLink.findByTokenOrFail(ctx.params.token)
    const authenticator = authenticatorFor(ctx, link)
    const settings = await SiteSettings.current()
    const uri = authenticator.uri(settings.contestName, link.email ?? link.role)
    const qrCode = await QRCode.toDataURL(uri, { scale: 6 })
    return ctx.view.render('pages/admin/staff/setup', { link, authenticator, uri, qrCode })
  }

  async store(ctx: HttpContext): Promise<void> {
    const { token } = ctx.params
    ctx.formPage = ctx.pathTo('admin.setups.create', { token })
    const link = await SetupLink.findByTokenOrFail(token)
    const { email, newPassword, oneTimePassword } = await ctx.request.validateUsing(setupValidator)
    const { member, recoveryCodes } = await link.accept({
      email,
      password: newPassword,
      authenticator: authenticatorFor(ctx, link),
      code: oneTimePassword,
    })

    beginStaffSession(ctx, member)
    ctx.session.flash('recoveryCodes', recoveryCodes)
    ctx.response.redirect(ctx.pathTo('admin.account'))
  }
}

/** The secret belongs to her browser, not to the link, which whoever invited her has seen too. */
function authenticatorFor({ session }: HttpContext, link: SetupLink): Authenticator {
  const key = `secretForLink${link.id}`
  const authenticator = new Authenticator(session.get(key) ?? undefined)
  session.put(key, authenticator.secret)
  return authenticator
}
