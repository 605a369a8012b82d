import type { DateTime } from 'luxon'
import KeyHandover from '#models/ledger/key_handover'
import type LedgerCheckpoint from '#models/ledger/ledger_checkpoint'
import Ledger from '#services/ledger/ledger'
import SigningKey from '#support/crypto/signing_key'

const CHECKPOINTS_SHOWN = 12

/** `isVouchedFor` is false for a key that took over without a handover from the one before it. */
type KeyInUse = { publicKey: string; fingerprint: string; since: DateTime; isVouchedFor: boolean }

export type Audit = {
  /** Newest first, like `keys`. */
  checkpoints: LedgerCheckpoint[]
  keys: KeyInUse[]
}

/** The recent checkpoints of a period's ledger, and every key that has signed it. */
export async function auditOf(periodId: number): Promise<Audit> {
  const ledger = await Ledger.of(periodId)
  const latest = await ledger.latestCheckpoint()
  if (!latest) return { checkpoints: [], keys: [] }

  const listed = () => ledger.listedCheckpoints(latest)
  const checkpoints = await listed().orderBy('size', 'desc').limit(CHECKPOINTS_SHOWN)
  const firsts = await listed().distinctOn('publicKey').orderBy('publicKey').orderBy('size')
  const handovers = await KeyHandover.all()

  const keys = firsts
    .toSorted((a, b) => b.size - a.size)
    .map(({ publicKey, fingerprint, signedAt }, index, newestFirst) => {
      const before = newestFirst[index + 1]?.publicKey ?? publicKey
      const isVouchedFor = KeyHandover.heirsOf(before, handovers).has(publicKey)
      return { publicKey, fingerprint, since: signedAt, isVouchedFor }
    })
  return { checkpoints, keys }
}

/**
 * The fingerprints of those of a ledger's keys that no handover links to the configured one. Whoever
 * has the database but not the key can re-sign a rewritten ledger only with such a key.
 */
export async function strangeKeysOf(periodId: number): Promise<string[]> {
  const { keys } = await auditOf(periodId)
  const handovers = await KeyHandover.all()
  const own = SigningKey.configured().publicKey
  const leadsTo = (from: string, to: string) => KeyHandover.heirsOf(from, handovers).has(to)
  return keys
    .filter(({ publicKey }) => !leadsTo(publicKey, own) && !leadsTo(own, publicKey))
    .map(({ fingerprint }) => fingerprint)
}
