import db from '@adonisjs/lucid/services/db'
import { appUrl } from '#config/app'
import { SetupLinkSchema } from '#database/schema'
import Refusal from '#exceptions/refusal'
import Change, { type Actor } from '#models/change'
import { hashNewPassword } from '#models/staff/password'
import StaffMember, { type Role } from '#models/staff/staff_member'
import type Authenticator from '#support/crypto/authenticator'
import { hashOfToken, newLinkToken } from '#support/crypto/link_token'
import { newRecoveryCodes } from '#support/crypto/recovery_codes'
import { lockUntilCommit } from '#support/database/locks'
import { withTransaction, type Transaction } from '#support/database/transaction'
import { now } from '#support/time/clock'

/** `issuerId` is the staff member behind `by`, if one is. Her links last only while her role does. */
type Issuer = { by: Actor; issuerId?: number }

type Setup = { email: string; password: string; authenticator: Authenticator; code: string }

class SetupLinkGoneException extends Refusal {
  static status = 404

  constructor() {
    super('staff.link_gone')
  }
}

/** The only way to get a password: a link that works once. Only the hash of its token is kept. */
export default class SetupLink extends SetupLinkSchema {
  static readonly lifetimeHours = 24

  declare role: Role

  /** A fresh link, on which she types her own email, or null once there is an owner. */
  static forFirstOwner(): Promise<string | null> {
    return db.transaction(async (trx) => {
      if (await StaffMember.hasOwner(trx)) return null
      const { url } = await this.#issue({ email: null, role: 'owner' }, trx)
      return url
    })
  }

  static invite(email: string, role: Role, { by, issuerId }: Issuer): Promise<string> {
    return db.transaction(async (trx) => {
      if (await StaffMember.findBy({ email }, { client: trx })) {
        throw new Refusal('staff.already_staff', { email }).at('email')
      }
      const { link, url } = await this.#issue({ email, role, issuerId }, trx)
      await Change.record(trx, link, { by, action: 'staff.invite', after: { email, role } })
      return url
    })
  }

  /** For one who is locked out. Her password, codes and sessions end at once. */
  static reset(member: StaffMember, { by, issuerId }: Issuer): Promise<string> {
    return withTransaction(member, async (trx) => {
      await member.reset(by)
      const { url } = await this.#issue({ email: member.email, role: member.role, issuerId }, trx)
      return url
    })
  }

  /** For one who has just proved who she is. What she holds works until she has finished. */
  static async renew({ id, email, role }: StaffMember): Promise<string> {
    const { url } = await db.transaction((trx) => this.#issue({ email, role, issuerId: id }, trx))
    return url
  }

  static async findByTokenOrFail(token: string): Promise<SetupLink> {
    const link = await this.findBy({ tokenHash: hashOfToken(token) })
    if (!link || link.isExpired) throw new SetupLinkGoneException()
    return link
  }

  /** Takes the place of any earlier link for the same person. */
  static async #issue(
    { email, role, issuerId }: { email: string | null; role: Role; issuerId?: number },
    trx: Transaction
  ): Promise<{ link: SetupLink; url: string }> {
    const token = newLinkToken(32)
    const expiresAt = now().plus({ hours: this.lifetimeHours })
    await lockUntilCommit(trx, 'setupLinks')
    await trx.from('setup_links').where({ email }).delete()
    const link = await SetupLink.create(
      { email, role, issuerId, expiresAt, tokenHash: hashOfToken(token) },
      { client: trx }
    )
    return { link, url: `${appUrl}/admin/setup/${token}` }
  }

  get isExpired(): boolean {
    return this.expiresAt <= now()
  }

  async accept(setup: Setup): Promise<{ member: StaffMember; recoveryCodes: string[] }> {
    const lastCodeStep = setup.authenticator.stepOf(setup.code)
    if (lastCodeStep === null) throw new Refusal('staff.wrong_code').at('oneTimePassword')
    const email = this.email ?? setup.email
    const passwordHash = await hashNewPassword(setup.password, email)
    const { codes, hashes } = newRecoveryCodes()

    return db.transaction(async (trx) => {
      const member = await StaffMember.query({ client: trx }).where({ email }).forUpdate().first()
      await this.#spend(email, trx)

      const saved = await (member ?? new StaffMember().useTransaction(trx))
        .merge({
          email,
          role: member && this.email ? member.role : this.role,
          passwordHash,
          encryptedSecret: setup.authenticator.encrypted,
          lastCodeStep,
          recoveryCodeHashes: hashes,
          failedAttempts: 0,
          pausedUntil: null,
          sessionVersion: (member?.sessionVersion ?? 0) + 1,
          lastSignInAt: now(),
        })
        .save()
      const after = { email, role: saved.role }
      await Change.record(trx, saved, { by: saved.actor, action: 'staff.set_up', after })
      return { member: saved, recoveryCodes: codes }
    })
  }

  cancel(by: Actor): Promise<void> {
    return withTransaction(this, async (trx) => {
      await this.delete()
      const before = { email: this.email, role: this.role }
      await Change.record(trx, this, { by, action: 'staff.cancel_invitation', before })
    })
  }

  async #spend(email: string, trx: Transaction): Promise<void> {
    const spent = await trx.from('setup_links').where('id', this.id).delete().returning('id')
    if (spent.length === 0 || (!this.email && (await StaffMember.hasOwner(trx)))) {
      throw new SetupLinkGoneException()
    }
    await trx.from('setup_links').where({ email }).delete()
  }
}
