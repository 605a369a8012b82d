import type { ParsedNamedMiddleware } from '@adonisjs/core/types/http'
import type { PageCacheOptions } from '#middleware/page_cache_middleware'
import type { SheddingOptions } from '#middleware/shedding_middleware'
import type { Area } from '#policies/abilities'
import { middleware } from '#start/kernel'

type Stack = ParsedNamedMiddleware[]

type LaneChoice = SheddingOptions['lane']

type PublicOptions = Pick<PageCacheOptions, 'parameters'> & { lane?: LaneChoice }

/** For a public route with no session. `config/shedding.ts` says which lane is for what. */
export function waitsItsTurn(lane: LaneChoice = 'costly'): ParsedNamedMiddleware {
  return middleware.shedding({ lane, ignoresCookies: true })
}

export function readsBody(): Stack {
  return [middleware.plainBody(), middleware.bodyParser()]
}

/** Finds the voter, if there is one. `answering` may answer ahead of the CSRF check. */
export function voterSession(...answering: Stack): Stack {
  return [middleware.shedding({}), ...readsBody(), ...session(answering)]
}

function session(answering: Stack = []): Stack {
  return [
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
export function publicPage({ parameters, lane = 'costly' }: PublicOptions = {}): Stack {
  return [
    middleware.pageCache({ parameters }),
    middleware.shedding({ lane }),
    ...session(),
    middleware.siteFrame(),
  ]
}

/** A feed or an API answer. */
export function publicData({ parameters, lane }: PublicOptions = {}): Stack {
  return [
    middleware.anyOrigin(),
    middleware.pageCache({ parameters, ignoresCookies: true }),
    waitsItsTurn(lane),
  ]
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
