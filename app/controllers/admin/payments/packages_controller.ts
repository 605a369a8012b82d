import type { HttpContext } from '@adonisjs/core/http'
import { confirmed } from '#controllers/admin/shared/confirmed'
import { editing } from '#controllers/admin/shared/editing'
import CreditPackage from '#models/payments/credit_package'
import { packageValidator } from '#validators/admin/payments'

/** A form leaves out an empty text and an unticked box. */
const UNSENT = { nameEn: null, isPopular: false, isActive: false }

export default class PackagesController {
  async index({ view }: HttpContext): Promise<string> {
    const packages = await CreditPackage.query().orderBy('displayOrder').orderBy('id')
    return view.render('pages/admin/packages/index', { packages })
  }

  create({ view }: HttpContext): Promise<string> {
    const creditPackage = new CreditPackage().merge({ isActive: true })
    return view.render('pages/admin/packages/form', { creditPackage })
  }

  async store(ctx: HttpContext): Promise<void> {
    const { reason, ...values } = await ctx.request.validateUsing(packageValidator)
    await new CreditPackage().merge({ ...UNSENT, ...values }).add({ by: ctx.staff.actor, reason })
    backToList(ctx, 'admin.saved')
  }

  async edit({ params, view }: HttpContext): Promise<string> {
    const creditPackage = await CreditPackage.findOrFail(params.id)
    return view.render('pages/admin/packages/form', { creditPackage })
  }

  async update(ctx: HttpContext): Promise<void> {
    const creditPackage = await CreditPackage.findOrFail(ctx.params.id)
    const { reason, ...values } = await ctx.request.validateUsing(packageValidator)
    const act = { by: ctx.staff.actor, reason }
    await editing(ctx, creditPackage, () => creditPackage.revise({ ...UNSENT, ...values }, act))
    backToList(ctx, 'admin.saved')
  }

  async destroy(ctx: HttpContext): Promise<void> {
    const creditPackage = await CreditPackage.findOrFail(ctx.params.id)
    await creditPackage.remove(confirmed(ctx))
    backToList(ctx, 'admin.deleted')
  }
}

function backToList(ctx: HttpContext, messageKey: string): void {
  ctx.notify(ctx.i18n.t(messageKey))
  ctx.response.redirect(ctx.pathTo('admin.packages.index'))
}
