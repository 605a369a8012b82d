import type { HttpContext } from '@adonisjs/core/http'
import type { NextFn } from '@adonisjs/core/types/http'
import { staffAccess } from '#config/auth'
import Refusal from '#exceptions/refusal'

/** The outer door of `/admin`. Nothing behind it may be kept by a cache or a search engine. */
export default class AllowedAddressMiddleware {
  handle({ request, response }: HttpContext, next: NextFn): Promise<void> {
    response.header('Cache-Control', 'private, no-store')
    response.header('X-Robots-Tag', 'noindex')
    if (staffAccess.isAllowedAddress(request.ip())) return next()
    throw new AddressNotAllowedException(request.ip())
  }
}

class AddressNotAllowedException extends Refusal {
  static status = 403

  constructor(address: string) {
    super('admin.address_not_allowed', { address })
  }
}
