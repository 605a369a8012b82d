import type { DateTime } from 'luxon'
import KeyHandover from '#models/ledger/key_handover'
import Ledger from '#models/ledger/ledger'
import type LedgerCheckpoint from '#models/ledger/ledger_checkpoint'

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
