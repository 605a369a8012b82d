import { flags } from '@adonisjs/core/ace'
import TiaraCommand from '#commands/_tiara_command'

export default class LedgerHandover extends TiaraCommand {
  static commandName = 'ledger:handover'
  static description = 'Make the next LEDGER_SIGNING_KEY, and vouch for it with the present one'

  @flags.string({ description: 'Vouch for this public key instead of making a new one' })
  declare to?: string

  @flags.boolean({ description: 'Do not ask first' })
  declare force?: boolean

  async run(): Promise<void> {
    const { default: KeyHandover } = await import('#models/ledger/key_handover')
    const { default: SigningKey, fingerprintOf } = await import('#support/crypto/signing_key')
    const question = 'Vouch for another signing key? This is public and cannot be taken back.'
    if (!(await this.confirmed(question, this.force))) return

    const seed = SigningKey.newSeed()
    const publicKey = this.to?.trim().toLowerCase() ?? new SigningKey(seed).publicKey
    const { fromKey, toKey } = await KeyHandover.to(publicKey, this.actor)

    this.logger.logError(`Key ${fingerprintOf(fromKey)} vouches for key ${fingerprintOf(toKey)}.`)
    if (this.to !== undefined) return
    this.logger.logError('Set this on every server and restart them. It is not stored anywhere.')
    this.logger.log(`LEDGER_SIGNING_KEY=${seed}`)
  }
}
