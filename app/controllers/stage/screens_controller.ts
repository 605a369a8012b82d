import type { HttpContext } from '@adonisjs/core/http'
import { screenFor } from '#controllers/stage/screen'
import Stage from '#models/stage/stage'
import { slideOf } from '#queries/stage/slides'

export default class ScreensController {
  /** The screen asks for its own page over and over, and takes the slide from it. */
  async show(ctx: HttpContext): Promise<string> {
    const stage = await Stage.findByToken(ctx.params.token)
    if (!stage) ctx.response.status(404)
    const screen = stage && (await screenFor(ctx, stage, await slideOf(stage)))
    return ctx.view.render('pages/stage/screen', { screen })
  }
}
