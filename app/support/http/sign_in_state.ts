import { randomUUID } from 'node:crypto'
import type { HttpContext } from '@adonisjs/core/http'
import encryption from '@adonisjs/core/services/encryption'
import { signInCookieName } from '#config/session'
import { destinationFor } from '#support/http/sign_in_destination'

const PURPOSE = 'sign-in state'

/** `browser` is a secret that all of one browser's tabs share, so that each can finish its sign-in. */
type State = { id: string; browser: string; destination: string }

/** The sign-in's `id` is there only if this browser began it. */
type ReturnedState = { id?: string; destination: string }

/**
 * Gives the OAuth `state` of a new sign-in, and keeps a copy in a cookie. Encryption keeps from Meta
 * whom she is about to vote for.
 */
export function issueState({ request, response, i18n }: HttpContext): string {
  const kept: State | undefined = request.encryptedCookie(signInCookieName)
  const state: State = {
    id: randomUUID(),
    browser: kept?.browser ?? randomUUID(),
    destination: destinationFor(request.input('next'), i18n.locale === 'en' ? 'en' : undefined),
  }
  response.encryptedCookie(signInCookieName, state, { maxAge: '1h' })
  return encryption.encrypt(state, { purpose: PURPOSE })
}

/** A cancel may not echo the state, and a browser may have lost its cookie, so either says where to. */
export function returnedState({ request }: HttpContext): ReturnedState {
  const kept: State | undefined = request.encryptedCookie(signInCookieName)
  const echoed = encryption.decrypt<State>(request.input('state'), PURPOSE)
  return {
    id: echoed?.browser === kept?.browser ? echoed?.id : undefined,
    destination: (echoed ?? kept)?.destination ?? '/',
  }
}
