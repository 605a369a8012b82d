import { hash, randomBytes } from 'node:crypto'

/** The secret part of an address that is its holder's whole authority. */
export function newLinkToken(bytes = 24): string {
  return randomBytes(bytes).toString('base64url')
}

/** What a link is stored and found by, so that the database alone opens none. */
export function hashOfToken(token: string): string {
  return hash('sha256', token, 'base64url')
}
