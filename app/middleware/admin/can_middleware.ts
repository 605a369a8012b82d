import type { HttpContext } from '@adonisjs/core/http'
import type { NextFn } from '@adonisjs/core/types/http'
import ForbiddenException from '#exceptions/forbidden_exception'
import type { Area } from '#policies/abilities'
import Secrecy, { type Backing } from '#queries/admin/secrecy'
import { localized } from '#support/language/locale'

declare module '@adonisjs/core/http' {
  interface HttpContext {
    /** On the routes of money and voters. */
    secrecy: Secrecy
  }
}

/** A GET needs the `read` ability for the area, and any other verb the `change` ability. */
export default class CanMiddleware {
  async handle(ctx: HttpContext, next: NextFn, area: Area): Promise<void> {
    const isReading = ['GET', 'HEAD'].includes(ctx.request.intended())
    if (await ctx.bouncer.denies(isReading ? 'read' : 'change', area)) {
      ctx.logger.warn({ staffId: ctx.staff.id, area }, 'Access was refused')
      throw new ForbiddenException()
    }

    ctx.view.share({ readOnly: await ctx.bouncer.denies('change', area) })
    if (area === 'money' || area === 'voters') await this.#keepResultsSecret(ctx)
    await next()
  }

  /** Pages of money and voters name the candidate of a vote or purchase through `whomFor` alone. */
  async #keepResultsSecret(ctx: HttpContext): Promise<void> {
    const { bouncer, i18n, view } = ctx
    const mayKnow = await bouncer.allows('read', 'results')
    const secrecy = (ctx.secrecy = mayKnow ? Secrecy.none : await Secrecy.ofHiddenResults())
    view.share({
      secrecy,
      whomFor: (record: Backing & { candidate: { name: string } }) =>
        secrecy.hides(record)
          ? i18n.t('admin.secret_candidate')
          : localized(record.candidate, 'name', i18n.locale),
    })
  }
}
