import emitter from '@adonisjs/core/services/emitter'
import type { HttpContext, HttpRequest } from '@adonisjs/core/http'
import { Session } from '@adonisjs/session'
import type { SessionStoreContract } from '@adonisjs/session/types'
import { cookieOptions } from '#config/app'
import { voterCookieName } from '#config/session'

const DAY_MS = 86_400_000

/** Counted from her last visit, so one sign-in lasts a whole contest. */
const AGE_MS = 180 * DAY_MS

const COOKIE = { ...cookieOptions, maxAge: AGE_MS / 1000 }

/** No cookie has this name, so the framework spends nothing on checking one for an id. */
const CONFIG = { enabled: true, cookieName: '', age: 0, clearWithBrowser: false, cookie: COOKIE }

/**
 * A voter's session, whole in the one encrypted cookie that a CDN is told to look for. The framework
 * has a single store for an app, which staff's sessions take, and its cookie store would add a second
 * cookie for an id that names nothing. So this takes over how a session is read and committed.
 */
export default class CookieSession extends Session {
  #ctx: HttpContext

  constructor(ctx: HttpContext) {
    super(
      CONFIG,
      () => ({ read: () => read(ctx.request) }) as unknown as SessionStoreContract,
      emitter,
      ctx
    )
    this.#ctx = ctx
  }

  /** Sends the cookie if it has changed, and once a day so that it lapses only if she stays away. */
  async commit(): Promise<void> {
    const flash = this.responseFlashMessages
    if (!flash.isEmpty) this.put(this.flashKey, flash.all())
    if (!this.hasBeenModified && Date.now() - this.get('renewedAt') < DAY_MS) return

    const values = { ...this.all(), renewedAt: Date.now() }
    this.#ctx.response.encryptedCookie(voterCookieName, values, COOKIE)
  }

  discard(): void {
    if (hasVoterCookie(this.#ctx.request)) this.#ctx.response.clearCookie(voterCookieName)
  }
}

/** Whether she may be signed in, at no cost in cryptography. */
export function hasVoterCookie(request: HttpRequest): boolean {
  return Boolean(request.header('cookie')?.includes(`${voterCookieName}=`))
}

/** Whether we made her cookie. The request remembers it, so it is still decrypted only once. */
export function hasGenuineSession(request: HttpRequest): boolean {
  return read(request) !== null
}

/** A browser drops a lapsed cookie, but a copy of it must lapse too. */
function read(request: HttpRequest): object | null {
  const values = request.encryptedCookie(voterCookieName)
  return Date.now() - values?.renewedAt < AGE_MS ? values : null
}
