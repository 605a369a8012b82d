import { hash } from 'node:crypto'
import type { DurationLike } from 'luxon'
import db from '@adonisjs/lucid/services/db'
import payments, { type Method } from '#config/payments'
import { StripeAccountSchema } from '#database/schema'
import { now } from '#support/time/clock'

/** What Stripe last said of the account to our key. Another key starts with no row. */
export default class StripeAccount extends StripeAccountSchema {
  static table = 'stripe_accounts'
  static selfAssignPrimaryKey = true

  declare missingPermissions: string[]
  declare methods: Method[] | null

  static get ownDigest(): string {
    return hash('sha256', payments.secretKey?.release() ?? '')
  }

  static current(): Promise<StripeAccount | null> {
    return this.find(this.ownDigest)
  }

  static async note(
    facts: Pick<StripeAccount, 'missingPermissions' | 'methods'>
  ): Promise<StripeAccount> {
    await db
      .table(this.table)
      .insert({
        id: this.ownDigest,
        missing_permissions: facts.missingPermissions,
        methods: facts.methods,
        checked_at: now().toJSDate(),
      })
      .onConflict('id')
      .merge()
    return this.findOrFail(this.ownDigest)
  }

  /** Money that is taken while this is so would cast no votes. */
  get isUnreadable(): boolean {
    return this.missingPermissions.length > 0
  }

  isOlderThan(age: DurationLike): boolean {
    return this.checkedAt <= now().minus(age)
  }
}
