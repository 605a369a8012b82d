import type { DateTime } from 'luxon'
import { LedgerCheckpointSchema } from '#database/schema'
import MerkleTree, { splitHashes } from '#support/crypto/merkle_tree'
import { fingerprintOf, isSignedBy } from '#support/crypto/signing_key'

export type PublishedCheckpoint = {
  type: 'checkpoint'
  ledger: string
  size: number
  root: string
  time: string
  key: string
  signature: string
}

/** A time as a ledger writes it: `2026-04-30T14:59:59Z`. */
export function ledgerTime(time: DateTime): string {
  return time.toUTC().toISO({ precision: 'second' })!
}

/** A signed statement that a ledger had this size and root at this time. */
export default class LedgerCheckpoint extends LedgerCheckpointSchema {
  get tree(): MerkleTree {
    return new MerkleTree(this.size, splitHashes(this.peaks))
  }

  get fingerprint(): string {
    return fingerprintOf(this.publicKey)
  }

  /** `ledger` is the name of its ledger, so that it cannot pass for a checkpoint of another. */
  statement(ledger: string): string {
    return `tiara-checkpoint/1\n${ledger}\n${this.size}\n${this.root}\n${this.#time}\n`
  }

  isGenuine(ledger: string): boolean {
    return isSignedBy(this.publicKey, this.statement(ledger), this.signature)
  }

  published(ledger: string): PublishedCheckpoint {
    const { size, root, publicKey: key, signature } = this
    return { type: 'checkpoint', ledger, size, root, time: this.#time, key, signature }
  }

  get #time(): string {
    return ledgerTime(this.signedAt)
  }
}
