import type { HttpContext } from '@adonisjs/core/http'
import type { NextFn } from '@adonisjs/core/types/http'
import ForbiddenException from '#exceptions/forbidden_exception'
import type { Area } from '#policies/abilities'

/** A GET needs the `read` ability for the area, and any other verb the `change` ability. */
export default class CanMiddleware {
  async handle(ctx: HttpContext, next: NextFn, area: Area): Promise<void> {
    const isReading = ['GET', 'HEAD'].includes(ctx.request.intended())
    if (await ctx.bouncer.denies(isReading ? 'read' : 'change', area)) {
      ctx.logger.warn({ staffId: ctx.staff.id, area }, 'Access was refused')
      throw new ForbiddenException()
    }

    ctx.view.share({ readOnly: await ctx.bouncer.denies('change', area) })
    await next()
  }
}
