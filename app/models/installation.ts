import { InstallationSchema } from '#database/schema'
import type { Transaction } from '#models/transaction'

/** The one row that says what this database is. Its id tells our payments from another shop's. */
export default class Installation extends InstallationSchema {
  static table = 'installation'

  declare mode: 'local' | 'live'
  declare stripeKeyKind: 'test' | 'live' | null

  static current(client?: Transaction): Promise<Installation> {
    return this.query({ client }).firstOrFail()
  }

  /** A live site that takes Stripe's test payments. */
  get isRehearsal(): boolean {
    return this.mode === 'live' && this.stripeKeyKind === 'test'
  }
}
