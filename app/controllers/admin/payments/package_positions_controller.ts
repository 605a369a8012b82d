import type { HttpContext } from '@adonisjs/core/http'
import CreditPackage from '#models/payments/credit_package'
import { moveValidator } from '#validators/admin/common'

export default class PackagePositionsController {
  async update({ params, pathTo, request, response, staff }: HttpContext): Promise<void> {
    const { direction } = await request.validateUsing(moveValidator)
    const creditPackage = await CreditPackage.findOrFail(params.id)
    await creditPackage.move(direction, { by: staff.actor })
    response.redirect(pathTo('admin.packages.index'))
  }
}
