import hash from '@adonisjs/core/services/hash'
import logger from '@adonisjs/core/services/logger'
import db from '@adonisjs/lucid/services/db'
import Refusal from '#exceptions/refusal'
import Change from '#models/change'
import StaffMember from '#models/staff/staff_member'
import Authenticator from '#support/crypto/authenticator'
import { hashOfRecoveryCode } from '#support/crypto/recovery_codes'
import { withTransaction } from '#support/database/transaction'
import { now } from '#support/time/clock'

const ALLOWED_FAILURES = 10
const PAUSE_MINUTES = 30

/** What someone typed to prove who she is. `code` is an authenticator's or a recovery code. */
export default class Credentials {
  constructor(
    private email: string,
    private password: string,
    private code: string
  ) {}

  async signIn(): Promise<StaffMember> {
    const member = await this.verify()
    member.lastSignInAt = now()
    await withTransaction(member, async (trx) => {
      await member.save()
      await Change.record(trx, member, { by: member.actor, action: 'staff.sign_in' })
    })
    return member
  }

  /** Uses the code up. Every failure looks alike and takes as long, so none shows who is staff. */
  async verify(): Promise<StaffMember> {
    const known = await StaffMember.findBy({ email: this.email })
    const rightHash = await this.#matched(known?.passwordHash)
    const member = await this.#beginAttempt(rightHash)
    if (member && rightHash && (await this.#spendCode(member))) return member

    logger.warn({ staffId: known?.id }, 'Staff credentials were refused')
    if (member?.isPaused) await this.#logPause(member)
    throw new Refusal('staff.wrong_credentials', {
      failures: ALLOWED_FAILURES,
      minutes: PAUSE_MINUTES,
    })
  }

  async #matched(passwordHash: string | null | undefined): Promise<string | null> {
    if (passwordHash) return (await hash.verify(passwordHash, this.password)) ? passwordHash : null
    await hash.make(this.password)
    return null
  }

  /**
   * Counts the code as wrong before judging it, so that guesses sent at once are all counted. With a
   * wrong password it adds nothing, or anyone who knew her email could keep her out; the row is
   * written all the same, so that the time taken does not tell a right password from a wrong one.
   */
  async #beginAttempt(rightHash: string | null): Promise<StaffMember | null> {
    const { rows } = await db.rawQuery(
      `update staff_members set
         failed_attempts = (failed_attempts + :added) % :allowed,
         paused_until = case when failed_attempts + :added = :allowed then (:until)::timestamptz end
       where email = :email and password_hash = coalesce(:rightHash, password_hash)
         and (paused_until is null or paused_until <= :now)
       returning *`,
      {
        email: this.email,
        rightHash,
        added: rightHash ? 1 : 0,
        allowed: ALLOWED_FAILURES,
        now: now().toJSDate(),
        until: now().plus({ minutes: PAUSE_MINUTES }).toJSDate(),
      }
    )
    return StaffMember.$createFromAdapterResult(rows[0])
  }

  /** One statement checks and spends, so of two requests with one code only one gets in. */
  async #spendCode(member: StaffMember): Promise<boolean> {
    const { rowCount } = await db.rawQuery(
      `update staff_members set failed_attempts = 0, paused_until = null,
         last_code_step = greatest(last_code_step, :step),
         recovery_code_hashes = array_remove(recovery_code_hashes, :hash)
       where id = :id and session_version = :version
         and (last_code_step < :step or :hash = any (recovery_code_hashes))`,
      {
        id: member.id,
        version: member.sessionVersion,
        step: Authenticator.decrypt(member.encryptedSecret!)?.stepOf(this.code) ?? 0,
        hash: hashOfRecoveryCode(this.code),
      }
    )
    return rowCount === 1
  }

  async #logPause(member: StaffMember): Promise<void> {
    await db.transaction((trx) =>
      Change.record(trx, member, {
        by: { kind: 'system', name: 'sign-in' },
        action: 'staff.pause',
        after: { email: member.email, pausedUntil: member.pausedUntil },
      })
    )
  }
}
