import type { HttpContext } from '@adonisjs/core/http'
import { editing } from '#controllers/admin/shared/editing'
import Refusal from '#exceptions/refusal'
import Change from '#models/change'
import { lastPlaceIn } from '#models/display_order'
import CreditPackage from '#models/payments/credit_package'
import { withTransaction } from '#support/database/transaction'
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
    const creditPackage = new CreditPackage().merge({ ...UNSENT, ...values })
    await withTransaction(creditPackage, async (trx) => {
      creditPackage.displayOrder = await lastPlaceIn(CreditPackage, trx)
      await Change.saving(creditPackage, { by: ctx.staff.actor, action: 'package.create', reason })
    })
    backToList(ctx, 'admin.saved')
  }

  async edit({ params, view }: HttpContext): Promise<string> {
    const creditPackage = await CreditPackage.findOrFail(params.id)
    return view.render('pages/admin/packages/form', { creditPackage })
  }

  async update(ctx: HttpContext): Promise<void> {
    const creditPackage = await CreditPackage.findOrFail(ctx.params.id)
    const { reason, ...values } = await ctx.request.validateUsing(packageValidator)
    await editing(ctx, creditPackage, async () => {
      creditPackage.merge({ ...UNSENT, ...values })
      if (!reason && creditPackage.isDirty(['priceYen', 'votes'])) {
        throw new Refusal('packages.reason_needed').at('reason')
      }
      await Change.saving(creditPackage, { by: ctx.staff.actor, action: 'package.update', reason })
    })
    backToList(ctx, 'admin.saved')
  }

  async destroy(ctx: HttpContext): Promise<void> {
    const creditPackage = await CreditPackage.findOrFail(ctx.params.id)
    await Change.deleting(creditPackage, { by: ctx.staff.actor, action: 'package.delete' })
    backToList(ctx, 'admin.deleted')
  }
}

function backToList(ctx: HttpContext, messageKey: string): void {
  ctx.notify(ctx.i18n.t(messageKey))
  ctx.response.redirect(ctx.pathTo('admin.packages.index'))
}
