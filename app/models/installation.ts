import { contestTimeZone, isLive } from '#config/app'
import payments from '#config/payments'
import { InstallationSchema } from '#database/schema'
import Hindrance from '#exceptions/hindrance'
import StartRefusal from '#exceptions/start_refusal'
import type { Transaction } from '#support/database/transaction'

/** The one row that says what this database is. Its id tells our payments from another shop's. */
export default class Installation extends InstallationSchema {
  static table = 'installation'

  declare mode: 'local' | 'live'
  declare stripeKeyKind: 'test' | 'live' | null

  static #own?: Installation

  /** It never changes, so it is read once. */
  static async ownId(): Promise<string> {
    Installation.#own ??= await this.current()
    return Installation.#own.id
  }

  static current(client?: Transaction): Promise<Installation> {
    return this.query({ client }).firstOrFail()
  }

  /** A live site that takes Stripe's test payments. */
  get isRehearsal(): boolean {
    return this.mode === 'live' && this.stripeKeyKind === 'test'
  }

  /** Why this process must keep out, so that made-up votes never mix with real ones. */
  refusal(): StartRefusal | undefined {
    if (this.mode === 'live' && !isLive) {
      return new StartRefusal(
        'This database was made in live mode, so local mode refuses it.',
        'Set NODE_ENV=production, or use another DATABASE_URL.'
      )
    }
    if (this.mode === 'local' && isLive) {
      return new StartRefusal(
        'This database was made in local mode and may hold sandbox votes, so live mode refuses it.',
        'Point DATABASE_URL at a new, empty database.'
      )
    }
    const kind = payments.keyKind
    if (kind && this.stripeKeyKind && kind !== this.stripeKeyKind) {
      return new StartRefusal(
        `This database began with a ${this.stripeKeyKind} Stripe key, so it refuses a ${kind} key.`,
        `Put the ${this.stripeKeyKind} key back, or point DATABASE_URL at a new, empty database.`
      )
    }
  }

  /** The database checks each vote's contest day against its own zone. */
  timeZoneHindrance(): Hindrance | undefined {
    if (isSameZone(this.timeZone, contestTimeZone)) return undefined
    return new Hindrance(
      'time_zone_mismatch',
      `CONTEST_TIME_ZONE is ${contestTimeZone}, but this contest's days are those of ${this.timeZone}.`,
      'Give every server and command the same. To change it, start a server with the new zone while no period is open.'
    )
  }

  noteStripeKeyKind(): void {
    this.stripeKeyKind ??= payments.keyKind ?? null
  }
}

/** A zone can have several names, and any letter case. */
function isSameZone(one: string, other: string): boolean {
  const canonical = (timeZone: string) =>
    new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone
  return one === other || canonical(one) === canonical(other)
}
