import { defineConfig } from '@adonisjs/auth'
import { sessionGuard } from '@adonisjs/auth/session'
import type { InferAuthenticators } from '@adonisjs/auth/types'
import { VersionedAccounts } from '#app/http/versioned_accounts'

const authConfig = defineConfig({
  default: 'voter',
  guards: {
    voter: sessionGuard({
      useRememberMeTokens: false,
      provider: new VersionedAccounts(async (id) => {
        const { default: User } = await import('#models/user')
        return User.findSignedIn(id)
      }),
    }),
  },
})

export default authConfig

declare module '@adonisjs/auth/types' {
  export interface Authenticators extends InferAuthenticators<typeof authConfig> {}
}
