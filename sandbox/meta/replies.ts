import { hash } from 'node:crypto'
import type { Person, Provider } from '#sandbox/meta/apps'

/** Instagram has been seen to answer both ways. */
export type Shape = 'flat' | 'wrapped'

export function tokenReply(
  provider: Provider,
  token: string,
  person: Person,
  shape: Shape
): object {
  if (provider === 'facebook')
    return { access_token: token, token_type: 'bearer', expires_in: 3600 }

  const permission = 'instagram_business_basic'
  const reply = { access_token: token, user_id: bareNumber(person.id) }
  return shape === 'flat'
    ? { ...reply, permissions: [permission] }
    : { data: [{ ...reply, permissions: permission }] }
}

export function profileOf(
  provider: Provider,
  { id, name, email }: Person
): Record<string, unknown> {
  if (provider === 'facebook') return { id, name, email }
  const username = `fictional_${id.slice(-6)}`
  return { id, user_id: professionalIdOf(id), username, name, account_type: 'MEDIA_CREATOR' }
}

/** The id of the Instagram account itself, as against the one that is scoped to the app. */
export function professionalIdOf(scopedId: string): string {
  return `178414${String(Number.parseInt(hash('sha1', scopedId).slice(0, 9), 16)).padStart(11, '0')}`
}

/** Written into JSON digit for digit, however far above 2^53 it is. */
export function bareNumber(id: string): unknown {
  return /^[1-9]\d*$/.test(id) ? (JSON as any).rawJSON(id) : id
}

export function graphError(code: number, message: string, status = 400): Response {
  const error = { message, type: 'OAuthException', code, fbtrace_id: 'Sandbox' }
  return Response.json({ error }, { status })
}

export function tokenError(provider: Provider, message: string, status = 400): Response {
  if (provider === 'facebook') return graphError(100, message, status)
  return Response.json(
    { error_type: 'OAuthException', code: status, error_message: message },
    { status }
  )
}
