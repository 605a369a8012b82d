import { symbols } from '@adonisjs/auth'
import type { SessionGuardUser, SessionUserProviderContract } from '@adonisjs/auth/types/session'

type Account = { id: number; sessionVersion: number }

/**
 * A cookie cannot be revoked, so a session names its account together with the version on the
 * account's row. Raising that version ends every session of the account.
 */
export class VersionedAccounts<T extends Account> implements SessionUserProviderContract<T> {
  declare [symbols.PROVIDER_REAL_USER]: T

  constructor(private find: (id: number) => Promise<T | null>) {}

  async createUserForGuard(account: T): Promise<SessionGuardUser<T>> {
    return { getId: () => `${account.id}:${account.sessionVersion}`, getOriginal: () => account }
  }

  async findById(identifier: unknown): Promise<SessionGuardUser<T> | null> {
    const [id, version] = String(identifier).split(':').map(Number)
    const account = await this.find(id)
    return account?.sessionVersion === version ? this.createUserForGuard(account) : null
  }
}
