import { KeyHandoverSchema } from '#database/schema'
import Refusal from '#exceptions/refusal'
import Change, { type Actor } from '#models/change'
import SigningKey, { isPublicKey, isSignedBy } from '#support/crypto/signing_key'

/** One signing key vouching for its successor, so that whoever knew the first can trust the next. */
export default class KeyHandover extends KeyHandoverSchema {
  /** From the key that is configured now. */
  static async to(toKey: string, by: Actor): Promise<KeyHandover> {
    const key = SigningKey.configured()
    if (!isPublicKey(toKey) || toKey === key.publicKey) {
      throw new Refusal('ledger.refusals.handover_key')
    }
    const handover = new KeyHandover().merge({ fromKey: key.publicKey, toKey })
    handover.signature = key.sign(handover.statement)
    await Change.saving(handover, { by, action: 'ledger.handover' })
    return handover
  }

  /** The keys that this one has vouched for, directly or through others, and itself. */
  static heirsOf(key: string, handovers: KeyHandover[]): Set<string> {
    const heirs = new Set([key])
    for (const heir of heirs) {
      for (const it of handovers) if (it.fromKey === heir && it.isGenuine) heirs.add(it.toKey)
    }
    return heirs
  }

  get statement(): string {
    return `tiara-handover/1\n${this.fromKey}\n${this.toKey}\n`
  }

  get isGenuine(): boolean {
    return isSignedBy(this.fromKey, this.statement, this.signature)
  }
}
