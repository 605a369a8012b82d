import type { HttpContext } from '@adonisjs/core/http'
import Refusal from '#exceptions/refusal'
import JudgeDesk from '#queries/scoring/judge_desk'
import { prefersJson } from '#support/http/prefers_json'

/** What she sent and why it was refused. Without a candidate, it was the part's submission. */
type Refused = { message: string; candidateId?: number; score?: string }

export async function cardPage(ctx: HttpContext, refused?: Refused): Promise<string> {
  const { judge, params, request, view } = ctx
  const desk = new JudgeDesk(judge)
  const part = desk.part(request.input('part'))
  const lines = await desk.lines()
  return view.render('pages/judge/card', { judge, desk, part, lines, refused, token: params.token })
}

/** She has no session to carry a refusal through a redirect, so its answer is her page itself. */
export async function showRefusal(ctx: HttpContext, error: unknown, sent = {}): Promise<void> {
  if (!(error instanceof Refusal) || prefersJson(ctx.request)) throw error
  const page = await cardPage(ctx, { ...sent, message: error.messageIn(ctx.i18n) })
  ctx.response.status(error.status).send(page)
}

export function returnToCard(ctx: HttpContext, part: string, anchor = ''): void {
  const path = ctx.pathTo('judging.card', { token: ctx.params.token }, { qs: { part } })
  ctx.response.redirect(path + anchor)
}
