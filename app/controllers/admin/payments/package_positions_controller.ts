import type { HttpContext } from '@adonisjs/core/http'
import { moveInOrder } from '#models/display_order'
import CreditPackage from '#models/payments/credit_package'
import { moveValidator } from '#validators/admin/common'

export default class PackagePositionsController {
  async update({ params, pathTo, request, response, staff }: HttpContext): Promise<void> {
    const { direction } = await request.validateUsing(moveValidator)
    const creditPackage = await CreditPackage.findOrFail(params.id)
    await moveInOrder(creditPackage, direction, { by: staff.actor, action: 'package.reorder' })
    response.redirect(pathTo('admin.packages.index'))
  }
}
