import type { HttpContext } from '@adonisjs/core/http'
import CreditPackage from '#models/payments/credit_package'
import { packageSaleValidator } from '#validators/admin/payments'

export default class PackageSalesController {
  async update(ctx: HttpContext): Promise<void> {
    const { isActive } = await ctx.request.validateUsing(packageSaleValidator)
    const creditPackage = await CreditPackage.findOrFail(ctx.params.id)
    await creditPackage.revise({ isActive }, { by: ctx.staff.actor })
    ctx.notify(ctx.i18n.t(isActive ? 'packages.now_on_sale' : 'packages.now_off_sale'))
    ctx.response.redirect(ctx.pathTo('admin.packages.index'))
  }
}
