import proxyAddr from 'proxy-addr'
import { defineConfig } from '@adonisjs/auth'
import { sessionGuard } from '@adonisjs/auth/session'
import type { InferAuthenticators } from '@adonisjs/auth/types'
import env from '#start/env'
import { VersionedAccounts } from '#support/http/versioned_accounts'

/** Models load after the configuration, and even a repeated `import()` is slow. */
let userModule: Promise<typeof import('#models/user')> | undefined

const authConfig = defineConfig({
  default: 'voter',
  guards: {
    voter: sessionGuard({
      useRememberMeTokens: false,
      provider: new VersionedAccounts(async (id) => {
        const { default: User } = await (userModule ??= import('#models/user'))
        return User.findSignedIn(id)
      }),
    }),
  },
})

export default authConfig

export const staffAccess = { isAllowedAddress: allowList(env.get('ADMIN_ALLOWED_ADDRESSES')) }

/** Addresses and CIDR ranges, apart by commas or spaces. No list lets every address in. */
export function allowList(setting: string | undefined): (address: string) => boolean {
  const ranges = setting?.match(/[^\s,]+/g)
  if (!ranges) return () => true
  try {
    const includes = proxyAddr.compile(ranges)
    return (address) => includes(address, 0)
  } catch (error) {
    throw new Error(`ADMIN_ALLOWED_ADDRESSES: ${(error as Error).message}`, { cause: error })
  }
}

declare module '@adonisjs/auth/types' {
  export interface Authenticators extends InferAuthenticators<typeof authConfig> {}
}
