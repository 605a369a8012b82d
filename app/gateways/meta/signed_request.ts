import { createHmac } from 'node:crypto'
import { DateTime } from 'luxon'
import { safeEqual } from '@adonisjs/core/helpers'
import { providers } from '#config/ally'
import Refusal from '#exceptions/refusal'
import { parseWithExactIds } from '#gateways/meta/exact_json'
import User, { type Provider } from '#models/user'

const CLOCK_SKEW = { minutes: 1 }

class BadSignedRequestException extends Refusal {
  static status = 400
  static code = 'E_BAD_SIGNED_REQUEST'

  constructor() {
    super('accounts.refusals.bad_signed_request')
  }
}

/**
 * The account that a callback from Meta is about. A late one is still honoured, but one that is
 * delivered again after she has rejoined does not touch her new account.
 */
export async function voterNamedIn(
  signedRequest: unknown,
  provider: Provider
): Promise<User | null> {
  const { userId, issuedAt } = verify(signedRequest, providers[provider].clientSecret)
  const voter = await User.findNamedBy(provider, userId)
  return voter && voter.createdAt <= issuedAt.plus(CLOCK_SKEW) ? voter : null
}

function verify(signedRequest: unknown, secret: string): { userId: string; issuedAt: DateTime } {
  const [signature, payload] = typeof signedRequest === 'string' ? signedRequest.split('.') : []
  if (!payload) throw new BadSignedRequestException()

  const expected = createHmac('sha256', secret).update(payload).digest('base64url')
  if (!safeEqual(expected, signature.replace(/=+$/, ''))) throw new BadSignedRequestException()

  const claims = parseWithExactIds(Buffer.from(payload, 'base64url').toString())
  const isComplete = typeof claims.user_id === 'string' && Number.isFinite(claims.issued_at)
  if (claims.algorithm !== 'HMAC-SHA256' || !isComplete) throw new BadSignedRequestException()
  return { userId: claims.user_id, issuedAt: DateTime.fromSeconds(claims.issued_at) }
}
