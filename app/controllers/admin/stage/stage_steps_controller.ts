import type { HttpContext } from '@adonisjs/core/http'
import Director from '#services/stage/director'
import { cueValidator, stepValidator } from '#validators/admin/stage'

export default class StageStepsController {
  async store({ params, pathTo, request, response }: HttpContext): Promise<void> {
    const { move, cue } = await request.validateUsing(stepValidator)
    await new Director(params.id).move(move, cue)
    response.redirect(pathTo('admin.stages.show', { id: params.id }))
  }

  async destroy({ params, pathTo, request, response }: HttpContext): Promise<void> {
    const { cue } = await request.validateUsing(cueValidator)
    await new Director(params.id).rewind(cue)
    response.redirect(pathTo('admin.stages.show', { id: params.id }))
  }
}
