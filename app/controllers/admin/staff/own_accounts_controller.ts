import type { HttpContext } from '@adonisjs/core/http'
import { beginStaffSession } from '#controllers/admin/shared/staff_session'
import { refuseIfGuessable } from '#models/staff/password'
import SetupLink from '#models/staff/setup_link'
import Credentials from '#services/staff/credentials'
import { localizePath } from '#support/language/locale'
import { passwordValidator, proofValidator } from '#validators/admin/staff'

type Proof = { password: string; oneTimePassword: string; newPassword?: string }

/** What she may change about her own sign-in, each time after proving again who she is. */
export default class OwnAccountsController {
  show({ view }: HttpContext): Promise<string> {
    return view.render('pages/admin/staff/account')
  }

  edit({ view, params }: HttpContext): Promise<string> {
    return view.render('pages/admin/staff/proof', { part: params.part })
  }

  async update(ctx: HttpContext): Promise<void> {
    const { request, staff, params } = ctx
    const proof: Proof = await request.validateUsing(
      params.part === 'password' ? passwordValidator : proofValidator
    )
    // First, because proving who she is spends her code, which may be a recovery code.
    if (proof.newPassword) await refuseIfGuessable(proof.newPassword, staff.email)
    await new Credentials(staff.email, proof.password, proof.oneTimePassword).verify()
    ctx.response.redirect(await this.#renew(ctx, proof))
  }

  /** Gives the page to go on to. */
  async #renew(ctx: HttpContext, typed: Proof): Promise<string> {
    const { staff, params, i18n } = ctx
    if (params.part === 'authenticator') {
      return localizePath(new URL(await SetupLink.renew(staff)).pathname, i18n.locale)
    }
    if (params.part === 'codes') {
      ctx.session.flash('recoveryCodes', await staff.renewRecoveryCodes())
    } else {
      await (typed.newPassword ? staff.changePassword(typed.newPassword) : staff.endSessions())
      beginStaffSession(ctx, staff)
      ctx.notify(i18n.t(`staff.account.${params.part}.done`))
    }
    return ctx.pathTo('admin.account')
  }
}
