import type { HttpContext } from '@adonisjs/core/http'
import Stage from '#models/stage/stage'

export default class StageLinksController {
  async store(ctx: HttpContext): Promise<void> {
    await Stage.issueLink(ctx.params.id, { by: ctx.staff.actor })
    this.#return(ctx, 'issued')
  }

  async destroy(ctx: HttpContext): Promise<void> {
    await Stage.revokeLink(ctx.params.id, { by: ctx.staff.actor })
    this.#return(ctx, 'revoked')
  }

  #return({ i18n, notify, params, pathTo, response }: HttpContext, done: string): void {
    notify(i18n.t(`stage.link.${done}`))
    response.redirect(pathTo('admin.stages.edit', { id: params.id }))
  }
}
