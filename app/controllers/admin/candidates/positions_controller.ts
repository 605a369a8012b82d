import type { HttpContext } from '@adonisjs/core/http'
import Entry from '#models/entry'
import { moveValidator } from '#validators/admin/common'

export default class PositionsController {
  async update({ params, request, response, staff, pathTo }: HttpContext): Promise<void> {
    const entry = await Entry.findOrFail(params.id)
    const { direction } = await request.validateUsing(moveValidator)
    await entry.move(direction, { by: staff.actor })

    const list = pathTo('admin.candidates.index', {}, { qs: { period: entry.periodId } })
    response.redirect(`${request.getPreviousUrl([], list)}#candidate-${entry.candidateId}`)
  }
}
