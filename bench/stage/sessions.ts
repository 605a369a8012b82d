import { hash, randomBytes, randomUUID } from 'node:crypto'
import { Encryption } from '@adonisjs/core/encryption'
import { AES256GCM } from '@adonisjs/core/encryption/drivers/aes_256_gcm'
import { CookieClient } from '@adonisjs/core/http'
import { KEY } from './stage.js'

/** A browser that is signed in, with the CSRF token of a page that it was shown. */
export type Browser = { cookie: string; token: string }

const encryption = new Encryption({
  keys: [KEY],
  driver: (key) => new AES256GCM({ id: 'gcm', key }),
})
const cookies = new CookieClient(encryption)

/** The cookie that signing in to Tiara would have left. */
export function signedIn(id: number): Browser {
  const { secret, token } = csrfPair()
  const session = { 'auth_voter': `${id}:0`, 'csrf-secret': secret, 'renewedAt': Date.now() }
  return { cookie: encrypted('tiara-session', session), token }
}

/** The same for the framework's own cookie store, which takes two. */
export function signedInToTextbook(id: number): Browser {
  const { secret, token } = csrfPair()
  const name = randomUUID()
  const session = { 'auth_voter': id, 'csrf-secret': secret }
  return { cookie: `${signed('tiara-session', name)}; ${encrypted(name, session)}`, token }
}

/** The browser after an answer has set these cookies. */
export function having({ cookie, token }: Browser, setCookies: string[]): Browser {
  const pairs = [...cookie.split('; '), ...setCookies.map((line) => line.split(';')[0])]
  const byName = new Map(pairs.map((pair) => [pair.split('=')[0], pair]))
  return { cookie: [...byName.values()].join('; '), token }
}

/** The cookie of a member of staff, and the row of `staff_sessions` that it names. */
export function staffSession(memberId: number): Browser & { id: string; data: string } {
  const id = randomUUID()
  const tomorrow = Date.now() + 86_400_000
  const staff = { id: memberId, version: 0, idleAt: tomorrow, endsAt: tomorrow }
  const { secret, token } = csrfPair()
  return {
    cookie: signed('tiara-staff', id),
    token,
    id,
    data: encryption.encrypt({ staff, 'csrf-secret': secret }, undefined, id),
  }
}

function csrfPair(): { secret: string; token: string } {
  const secret = randomBytes(18).toString('base64url')
  const salt = randomBytes(4).toString('hex')
  return { secret, token: `${salt}-${hash('sha1', `${salt}-${secret}`, 'base64url')}` }
}

function encrypted(name: string, value: object): string {
  return `${name}=${encodeURIComponent(cookies.encrypt(name, value)!)}`
}

function signed(name: string, value: string): string {
  return `${name}=${encodeURIComponent(cookies.sign(name, value)!)}`
}
