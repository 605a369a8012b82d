import type { HttpContext } from '@adonisjs/core/http'
import Director from '#services/stage/director'
import { orderEditValidator } from '#validators/admin/stage'

export default class StageOrdersController {
  async update({ params, pathTo, request, response, staff }: HttpContext): Promise<void> {
    const { item, edit } = await request.validateUsing(orderEditValidator)
    await new Director(params.id).arrange(item, edit, { by: staff.actor })
    response.redirect(`${pathTo('admin.stages.edit', { id: params.id })}#order`)
  }
}
