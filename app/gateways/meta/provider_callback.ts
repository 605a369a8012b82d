import type { HttpContext } from '@adonisjs/core/http'
import limiter from '@adonisjs/limiter/services/main'
import { providerTimeout } from '#config/ally'
import type { FacebookDriver } from '#gateways/meta/facebook_driver'
import type { InstagramDriver } from '#gateways/meta/instagram_driver'
import { metaErrorIn } from '#gateways/meta/meta_error'
import type { ProviderProfile, Provider } from '#models/user'
import { returnedState } from '#support/http/sign_in_state'
import { withTimeLimit } from '#support/time/time_limit'

export type SignInProblem = 'cancelled' | 'interrupted' | 'unavailable'

/** Or one start could be sent back without end, and each time we would ask the provider. */
const returnsPerStart = limiter.use('memory', { requests: 5, duration: '10 minutes' })

/** A visitor's return from Facebook or Instagram. */
export class ProviderCallback {
  #driver: FacebookDriver | InstagramDriver

  constructor(
    private ctx: HttpContext,
    private provider: Provider
  ) {
    this.#driver = ctx.ally.use(provider)
  }

  get destination(): string {
    return returnedState(this.ctx).destination
  }

  /** Who she is, or why that is not known. Her token is used here and kept nowhere. */
  async profile(): Promise<ProviderProfile | SignInProblem> {
    if (this.#driver.accessDenied()) return 'cancelled'
    const { id } = returnedState(this.ctx)
    const mayAsk = id && (await returnsPerStart.attempt(`sign_in_${id}`, () => true))
    if (!mayAsk) return 'interrupted'

    try {
      return await withProviderTimeLimit(this.#fetchProfile())
    } catch (error) {
      await this.#log(error as Error)
      return 'unavailable'
    }
  }

  async #fetchProfile(): Promise<ProviderProfile> {
    const { id, name, email, original } = await this.#driver.user()
    // An id that came as a number may have been rounded into someone else's.
    if (typeof id !== 'string' || !/^[!-~]{1,128}$/.test(id)) throw new Error('No usable id')
    return {
      provider: this.provider,
      providerId: id,
      providerAccountId: storable(original.user_id),
      name: storable(name),
      email: storable(email),
    }
  }

  async #log({ name, message, response }: Error & { response?: Response }): Promise<void> {
    // The HTTP client's messages quote the URL, whose query holds her token.
    const cause = `${name}: ${message.replace(/\?\S*/g, '')}`
    const meta = await metaErrorIn(this.ctx.request.qs(), response)
    this.ctx.logger.warn(
      { provider: this.provider, status: response?.status, cause, meta },
      'Sign-in failed'
    )
  }
}

/** The HTTP client's own time-out is per attempt, and stops at the headers. */
function withProviderTimeLimit<T>(work: Promise<T>): Promise<T> {
  return withTimeLimit(
    work,
    providerTimeout.ms,
    () => new Error(`No answer within ${providerTimeout.ms} ms`)
  )
}

function storable(text: unknown): string | null {
  if (typeof text !== 'string') return null
  return (
    text
      .slice(0, 320)
      .replace(/[\p{Cc}\p{Cs}]/gu, '')
      .trim() || null
  )
}
