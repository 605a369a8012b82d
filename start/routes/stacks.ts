import type { ParsedNamedMiddleware } from '@adonisjs/core/types/http'
import type { PageCacheOptions } from '#middleware/page_cache_middleware'
import type { Area } from '#policies/abilities'
import { middleware } from '#start/kernel'

type Stack = ParsedNamedMiddleware[]

export function readsBody(): Stack {
  return [middleware.plainBody(), middleware.bodyParser()]
}

/** Finds the voter, if there is one. `answering` may answer ahead of the CSRF check. */
export function voterSession(...answering: Stack): Stack {
  return [
    middleware.shedding(),
    ...readsBody(),
    middleware.voterSession(),
    ...answering,
    middleware.shield(),
    middleware.initializeAuth(),
    middleware.silentAuth(),
  ]
}

/** A page or form that is never shared. */
export function personalPage(): Stack {
  return [...voterSession(middleware.doubleTap()), middleware.siteFrame()]
}

export function signedInPage(): Stack {
  return [...personalPage(), middleware.signedIn()]
}

/** Anyone may read it. Signed out it is the same for everyone, and must hold no POST form. */
export function publicPage({ parameters }: PageCacheOptions = {}): Stack {
  return [middleware.pageCache({ parameters }), ...voterSession(), middleware.siteFrame()]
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
