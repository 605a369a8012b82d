import { compose } from '@adonisjs/core/helpers'
import { StaffMemberSchema } from '#database/schema'
import Refusal from '#exceptions/refusal'
import Change, { type Actor } from '#models/change'
import { hashNewPassword } from '#models/staff/password'
import { newRecoveryCodes } from '#support/crypto/recovery_codes'
import { withTransaction, type Transaction } from '#support/database/transaction'
import { withDatabaseRules } from '#support/database/with_database_rules'
import { now } from '#support/time/clock'

export const ROLES = ['owner', 'editor', 'support', 'auditor'] as const

export type Role = (typeof ROLES)[number]

/**
 * Someone who may sign in to the back office. Voters have accounts of their own.
 * Her row holds secrets, so it never goes through `Change.saving`, which logs every changed field.
 */
export default class StaffMember extends compose(StaffMemberSchema, withDatabaseRules) {
  declare role: Role

  static async hasOwner(client?: Transaction): Promise<boolean> {
    const owners = this.query({ client }).where('role', 'owner').whereNotNull('passwordHash')
    return (await owners.first()) !== null
  }

  /** How the change log names her. */
  get actor(): Actor {
    return { kind: 'staff', name: this.email }
  }

  get isSetUp(): boolean {
    return Boolean(this.passwordHash)
  }

  get isPaused(): boolean {
    return Boolean(this.pausedUntil && this.pausedUntil > now())
  }

  async changePassword(password: string): Promise<void> {
    const passwordHash = await hashNewPassword(password, this.email)
    await this.#changeOwn('staff.change_password', () => {
      this.passwordHash = passwordHash
      this.sessionVersion++
    })
  }

  /** The earlier ones stop working. */
  async renewRecoveryCodes(): Promise<string[]> {
    const { codes, hashes } = newRecoveryCodes()
    await this.#changeOwn('staff.renew_recovery_codes', () => (this.recoveryCodeHashes = hashes))
    return codes
  }

  endSessions(): Promise<void> {
    return this.#changeOwn('staff.end_sessions', () => this.sessionVersion++)
  }

  changeRole(role: Role, by: Actor): Promise<void> {
    return this.#locked(async (trx) => {
      if (role === this.role) return
      const before = { email: this.email, role: this.role }
      this.role = role
      await this.save()
      await this.#cancelLinksIssued(trx)
      const after = { ...before, role }
      await Change.record(trx, this, { by, action: 'staff.change_role', before, after })
    })
  }

  /** Nothing that she held lets her in any more, until she follows a new set-up link. */
  reset(by: Actor): Promise<void> {
    return this.#locked(async (trx) => {
      this.passwordHash = null
      this.encryptedSecret = null
      this.recoveryCodeHashes = []
      this.sessionVersion++
      await this.save()
      await this.#cancelLinksIssued(trx)
      await Change.record(trx, this, { by, action: 'staff.reset', after: { email: this.email } })
    })
  }

  remove(by: Actor): Promise<void> {
    return this.#locked(async (trx) => {
      await this.#cancelOwnLink(trx)
      await this.delete()
      const before = { email: this.email, role: this.role }
      await Change.record(trx, this, { by, action: 'staff.remove', before })
    })
  }

  /** Refused if her sessions were ended meanwhile, which this must not undo. */
  #changeOwn(action: string, assign: () => unknown): Promise<void> {
    const { sessionVersion } = this
    return this.#locked(async (trx) => {
      if (this.sessionVersion !== sessionVersion) throw new Refusal('admin.session_ended')
      assign()
      await this.save()
      await this.#cancelOwnLink(trx)
      await Change.record(trx, this, { by: this.actor, action })
    })
  }

  #locked(work: (trx: Transaction) => Promise<void>): Promise<void> {
    return withTransaction(this, async (trx) => {
      await StaffMember.query({ client: trx }).where('id', this.id).forUpdate().firstOrFail()
      await this.refresh()
      await work(trx)
    })
  }

  async #cancelOwnLink(trx: Transaction): Promise<void> {
    await trx.from('setup_links').where('email', this.email).delete()
  }

  /** She has seen the links that she made, and could come back in through one. */
  async #cancelLinksIssued(trx: Transaction): Promise<void> {
    await trx.from('setup_links').where('issuer_id', this.id).delete()
  }

  refusalFor(rule: string): Error | undefined {
    if (rule === 'staff_members_keep_an_owner') return new Refusal('staff.last_owner')
  }
}
