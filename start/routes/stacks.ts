import type { ParsedNamedMiddleware } from '@adonisjs/core/types/http'
import type { PageCacheOptions } from '#middleware/page_cache_middleware'
import type { Area } from '#policies/abilities'
import { middleware } from '#start/kernel'

type Stack = ParsedNamedMiddleware[]

export function readsBody(): Stack {
  return [middleware.plainBody(), middleware.bodyParser()]
}

/** A page or form that knows the voter, if there is one. */
export function personalPage({ remembersAnswers = true } = {}): Stack {
  return [
    middleware.shedding(),
    ...readsBody(),
    middleware.voterSession(),
    ...(remembersAnswers ? [middleware.doubleTap()] : []),
    middleware.shield(),
    middleware.initializeAuth(),
    middleware.silentAuth(),
    middleware.siteFrame(),
  ]
}

export function signedInPage(options?: { remembersAnswers: boolean }): Stack {
  return [...personalPage(options), middleware.signedIn()]
}

/** Anyone may read it. Signed out it is the same for everyone, and must hold no POST form. */
export function publicPage({ parameters }: PageCacheOptions = {}): Stack {
  return [middleware.pageCache({ parameters }), ...personalPage({ remembersAnswers: false })]
}

/** A feed or an API answer. */
export function publicData({ parameters }: PageCacheOptions = {}): Stack {
  return [middleware.anyOrigin(), middleware.pageCache({ parameters, ignoresCookies: true })]
}

/** Lets in the staff whose role has this area. No body is read for anyone else. */
export function staffArea(area: Area, { uploadMegabytes = 0 } = {}): Stack {
  return [
    middleware.can(area),
    ...readsBody(),
    ...(uploadMegabytes ? [middleware.uploads(uploadMegabytes)] : []),
    middleware.doubleTap(),
    middleware.shield(),
    middleware.longTimeout(),
  ]
}
