import { createHmac } from 'node:crypto'
import { isLive } from '#config/app'
import Hindrance from '#exceptions/hindrance'
import Change, { type Actor } from '#models/change'
import type Installation from '#models/installation'
import KeyHandover from '#models/ledger/key_handover'
import StaffMember from '#models/staff/staff_member'
import env from '#start/env'
import Authenticator from '#support/crypto/authenticator'
import SigningKey, { fingerprintOf } from '#support/crypto/signing_key'
import { withTransaction } from '#support/database/transaction'

export const KEY_NAMES = ['APP_KEY', 'LEDGER_SIGNING_KEY'] as const

export type KeyName = (typeof KEY_NAMES)[number]

const COLUMNS = { APP_KEY: 'appKeyDigest', LEDGER_SIGNING_KEY: 'signingKey' } as const

/** The keys that a database knows its site by, beside those of this process. */
export default class RecordedKeys {
  constructor(private installation: Installation) {}

  async hindrance(): Promise<Hindrance | undefined> {
    if (!(await this.#isOwnAppKey())) {
      return new Hindrance(
        'app_key_mismatch',
        'APP_KEY is not the one that this database was set up with.',
        fixFor('APP_KEY')
      )
    }
    if (!(await this.#isOwnSigningKey())) {
      const [own, recorded] = [this.#own('LEDGER_SIGNING_KEY'), this.installation.signingKey!]
      return new Hindrance(
        'signing_key_mismatch',
        `LEDGER_SIGNING_KEY has the fingerprint ${fingerprintOf(own)}, but this site signs with ${fingerprintOf(recorded)}, which has not handed over to it.`,
        fixFor('LEDGER_SIGNING_KEY')
      )
    }
  }

  /** For keys with no hindrance. Only a server retires the signing key that has handed over to its own. */
  note({ isServer }: { isServer: boolean }): void {
    this.installation.appKeyDigest = this.#own('APP_KEY')
    if (isServer || !this.installation.signingKey) {
      this.installation.signingKey = this.#own('LEDGER_SIGNING_KEY')
    }
  }

  isRecorded(name: KeyName): boolean {
    return this.installation[COLUMNS[name]] === this.#own(name)
  }

  /** Makes this process's key the site's, whatever it was. */
  adopt(name: KeyName, by: Actor): Promise<void> {
    const { installation } = this
    return withTransaction(installation, async (trx) => {
      await installation.merge({ [COLUMNS[name]]: this.#own(name) }).save()
      await Change.record(trx, installation, { by, action: 'key.adopt', after: { name } })
    })
  }

  /** A database of the first release has no digest, but may hold what its key has encrypted. */
  async #isOwnAppKey(): Promise<boolean> {
    if (this.installation.appKeyDigest) return this.isRecorded('APP_KEY')
    const staff = await StaffMember.query().whereLike('encryptedSecret', 'gcm.%')
    return !staff.length || staff.some((it) => Authenticator.decrypt(it.encryptedSecret!))
  }

  async #isOwnSigningKey(): Promise<boolean> {
    const { signingKey } = this.installation
    if (!signingKey || this.isRecorded('LEDGER_SIGNING_KEY')) return true
    const heirs = KeyHandover.heirsOf(signingKey, await KeyHandover.all())
    return heirs.has(this.#own('LEDGER_SIGNING_KEY'))
  }

  /** The digest can only confirm a guess, as any cookie can. The public key is published anyway. */
  #own(name: KeyName): string {
    if (name === 'LEDGER_SIGNING_KEY') return SigningKey.configured().publicKey
    const hmac = createHmac('sha256', env.get('APP_KEY').release())
    return hmac.update(`installation:${this.installation.id}`).digest('hex').slice(0, 16)
  }
}

function fixFor(name: KeyName): string {
  const usual = isLive
    ? 'Give every server and command the same.'
    : 'Put back its key, which local mode keeps in keys.env in the data folder.'
  return `${usual} If it is lost, or you mean to change it, run keys:adopt ${name} with the new one set.`
}
