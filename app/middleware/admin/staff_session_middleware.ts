import app from '@adonisjs/core/services/app'
import type { HttpContext } from '@adonisjs/core/http'
import type { NextFn } from '@adonisjs/core/types/http'
import SessionMiddleware from '@adonisjs/session/session_middleware'
import { staffAccess } from '#config/auth'
import Refusal from '#exceptions/refusal'
import { shareFrame } from '#support/http/page_frame'

const session = await app.container.make(SessionMiddleware)

/** The outer door of `/admin`: the address allow-list, then the staff's own session. */
export default class StaffSessionMiddleware {
  async handle(ctx: HttpContext, next: NextFn): Promise<void> {
    ctx.response.header('Cache-Control', 'private, no-store')
    ctx.response.header('X-Robots-Tag', 'noindex')

    const address = ctx.request.ip()
    if (!staffAccess.isAllowedAddress(address)) throw new AddressNotAllowedException(address)

    await shareFrame(ctx)
    await session.handle(ctx, next)
  }
}

class AddressNotAllowedException extends Refusal {
  static status = 403

  constructor(address: string) {
    super('admin.address_not_allowed', { address })
  }
}
