import type { HttpContext } from '@adonisjs/core/http'
import { confirmed } from '#controllers/admin/shared/confirmed'
import type { ReasonedAct } from '#models/change'
import type { RefundOutcome } from '#services/payments/refund'
import { reasonValidator } from '#validators/admin/common'

const TONES: Partial<Record<RefundOutcome, 'success' | 'error'>> = {
  refunded: 'success',
  taken_back: 'success',
  failed: 'error',
}

/** Takes a refund's form, and says on the page at `path` how far the refund has got. */
export async function refunding(
  ctx: HttpContext,
  path: string,
  refund: (act: ReasonedAct) => Promise<RefundOutcome>
): Promise<void> {
  const { reason } = await ctx.request.validateUsing(reasonValidator)
  const outcome = await refund({ ...confirmed(ctx), reason })
  ctx.notify(ctx.i18n.t(`refunds.outcomes.${outcome}`), TONES[outcome] ?? 'info')
  ctx.response.redirect(path)
}
