import { credentials } from '#sandbox/credentials'

export type Provider = 'facebook' | 'instagram'

export type Person = { id: string; name: string; email?: string }

const MINUTE = 60_000

/** The site's registration with each provider, and what that provider knows and allows. */
export const APPS = {
  facebook: {
    title: 'Facebook',
    clientId: credentials.FACEBOOK_CLIENT_ID,
    secret: credentials.FACEBOOK_CLIENT_SECRET,
    scopes: ['email', 'public_profile'],
    fields: ['id', 'name', 'first_name', 'last_name', 'email', 'picture'],
    codeLifeMs: 10 * MINUTE,
    fragment: '_=_',
    person: { id: '10160000000000001', name: '架空 さくら', email: 'sakura@example.com' },
  },
  instagram: {
    title: 'Instagram',
    clientId: credentials.INSTAGRAM_CLIENT_ID,
    secret: credentials.INSTAGRAM_CLIENT_SECRET,
    scopes: ['instagram_business_basic'],
    fields: ['id', 'user_id', 'username', 'name', 'account_type', 'profile_picture_url'],
    codeLifeMs: 60 * MINUTE,
    fragment: '_',
    person: { id: '26000000000000003', name: '架空 すみれ' },
  },
}
