import type { HttpContext } from '@adonisjs/core/http'
import type { NextFn } from '@adonisjs/core/types/http'
import Refusal from '#exceptions/refusal'
import Judge from '#models/scoring/judge'
import { prefersJson } from '#support/http/prefers_json'

declare module '@adonisjs/core/http' {
  interface HttpContext {
    /** On the routes of a judge's link only. */
    judge: Judge
  }
}

class DeadLinkException extends Refusal {
  static status = 404
  static code = 'E_DEAD_LINK'
}

/** Finds the judge whose link this is. */
export default class JudgeLinkMiddleware {
  async handle(ctx: HttpContext, next: NextFn): Promise<void> {
    const { params, pathTo, request, response, view } = ctx
    const judge = await Judge.findByToken(params.token)
    if (!judge) {
      if (prefersJson(request)) {
        throw new DeadLinkException('judging.dead_link.text')
      }
      return response.notFound(await view.render('pages/judge/dead_link'))
    }
    ctx.judge = judge
    ctx.formPage = pathTo('judging.card', { token: params.token })
    await next()
  }
}
