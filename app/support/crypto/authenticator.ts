import { Secret, TOTP } from 'otpauth'
import encryption from '@adonisjs/core/services/encryption'
import { now } from '#support/time/clock'

const PURPOSE = 'staff-authenticator'

/** The secret that an authenticator app shares with us, and the six-digit codes made from it. */
export default class Authenticator {
  /** `secret` is in base32, as apps take it. */
  constructor(readonly secret: string = new Secret({ size: 20 }).base32) {}

  /** Null when `APP_KEY` has changed since. Her recovery codes still work then. */
  static decrypt(encrypted: string): Authenticator | null {
    const secret = encryption.decrypt<string>(encrypted, PURPOSE)
    return secret ? new Authenticator(secret) : null
  }

  get encrypted(): string {
    return encryption.encrypt(this.secret, undefined, PURPOSE)
  }

  /** What the QR code holds. A colon would end the issuer's name early. */
  uri(issuer: string, label: string): string {
    return new TOTP({ secret: this.secret, issuer: issuer.replaceAll(':', ' '), label }).toString()
  }

  /** The 30-second step that a code belongs to: this one or, for slow hands and clocks, the next or last. */
  stepOf(code: string): number | null {
    const totp = new TOTP({ secret: this.secret })
    const timestamp = now().toMillis()
    const offset = totp.validate({ token: code, timestamp, window: 1 })
    return offset === null ? null : totp.counter({ timestamp }) + offset
  }
}
