import type { HttpContext } from '@adonisjs/core/http'
import type { NextFn } from '@adonisjs/core/types/http'
import { offeredProviders } from '#config/ally'
import NotFoundException from '#exceptions/not_found_exception'

/** Without this, a callback signed with the empty secret of an unused provider would pass. */
export default class OfferedProviderMiddleware {
  handle({ params }: HttpContext, next: NextFn): Promise<void> {
    if (!offeredProviders().includes(params.provider)) throw new NotFoundException()
    return next()
  }
}
