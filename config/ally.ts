import { defineConfig } from '@adonisjs/ally'
import type { InferSocialProviders } from '@adonisjs/ally/types'
import { configProvider } from '@adonisjs/core'
import type { HttpContext } from '@adonisjs/core/http'
import { appUrl, sandboxUrl } from '#config/app'
import env from '#start/env'

const GRAPH_VERSION = 'v27.0'

/** The sandbox plays each of Meta's hosts under a path of that name. */
function at(host: string, path: string): string {
  return `${sandboxUrl ? `${sandboxUrl}/meta` : 'https:/'}/${host}/${path}`
}

export const providers = {
  facebook: {
    clientId: env.get('FACEBOOK_CLIENT_ID', ''),
    clientSecret: env.get('FACEBOOK_CLIENT_SECRET')?.release() ?? '',
    callbackUrl: `${appUrl}/auth/facebook/callback`,
    authorizeUrl: at('www.facebook.com', `${GRAPH_VERSION}/dialog/oauth`),
    accessTokenUrl: at('graph.facebook.com', `${GRAPH_VERSION}/oauth/access_token`),
    userInfoUrl: at('graph.facebook.com', `${GRAPH_VERSION}/me`),
  },
  instagram: {
    clientId: env.get('INSTAGRAM_CLIENT_ID', ''),
    clientSecret: env.get('INSTAGRAM_CLIENT_SECRET')?.release() ?? '',
    callbackUrl: `${appUrl}/auth/instagram/callback`,
    authorizeUrl: at('www.instagram.com', 'oauth/authorize'),
    accessTokenUrl: at('api.instagram.com', 'oauth/access_token'),
    userInfoUrl: at('graph.instagram.com', `${GRAPH_VERSION}/me`),
  },
}

/** How long a visitor is kept waiting for a provider, over all the calls of one sign-in. */
export const providerTimeout = { ms: 10_000 }

/** A provider with no credentials is not offered. */
export function offeredProviders(): (keyof typeof providers)[] {
  return (['facebook', 'instagram'] as const).filter(
    (name) => providers[name].clientId && providers[name].clientSecret
  )
}

const allyConfig = defineConfig({
  facebook: configProvider.create(async () => {
    const { FacebookDriver } = await import('#gateways/meta/facebook_driver')
    return (ctx: HttpContext) => new FacebookDriver(ctx, providers.facebook)
  }),
  instagram: configProvider.create(async () => {
    const { InstagramDriver } = await import('#gateways/meta/instagram_driver')
    return (ctx: HttpContext) => new InstagramDriver(ctx, providers.instagram)
  }),
})

export default allyConfig

declare module '@adonisjs/ally/types' {
  interface SocialProviders extends InferSocialProviders<typeof allyConfig> {}
}
