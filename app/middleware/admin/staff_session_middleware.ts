import { inject } from '@adonisjs/core'
import type { HttpContext } from '@adonisjs/core/http'
import type { NextFn } from '@adonisjs/core/types/http'
import SessionMiddleware from '@adonisjs/session/session_middleware'
import { storageHindranceBehind } from '#operations/outages'
import readiness from '#operations/readiness'

/** Every visit writes to a staff session. A page that has been read is shown even if that fails. */
@inject()
export default class StaffSessionMiddleware {
  constructor(private sessions: SessionMiddleware<any>) {}

  async handle(ctx: HttpContext, next: NextFn): Promise<void> {
    const { hindrance } = readiness
    if (hindrance?.remains.reads) ctx.view.share({ hindrance })
    let isAnswered = false
    try {
      await this.sessions.handle(ctx, async () => {
        await next()
        isAnswered = true
      })
    } catch (error) {
      const isRead = ['GET', 'HEAD'].includes(ctx.request.intended())
      if (!(isAnswered && isRead && storageHindranceBehind(error))) throw error
    }
  }
}
