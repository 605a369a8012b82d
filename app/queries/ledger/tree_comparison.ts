import { setImmediate as breathe } from 'node:timers/promises'
import db from '@adonisjs/lucid/services/db'
import KeyHandover from '#models/ledger/key_handover'
import type { Difference } from '#models/ledger/ledger_check'
import type Ledger from '#services/ledger/ledger'
import { BATCH_SIZE, LOWEST_STORED_HEIGHT } from '#services/ledger/sealing'
import MerkleTree, { type TreeNode } from '#support/crypto/merkle_tree'
import { fingerprintOf } from '#support/crypto/signing_key'

/**
 * Rebuilds the tree from the sealed entries, and compares it with every checkpoint and stored node.
 * It stops at the first difference, since all later roots then differ too. What is sealed never
 * changes, so this needs no transaction.
 */
export async function treeDifferences(ledger: Ledger): Promise<Difference[]> {
  const handovers = await KeyHandover.all()
  const forged = handovers.find(({ isGenuine }) => !isGenuine)
  if (forged) return [{ kind: 'handover', key: fingerprintOf(forged.toKey) }]

  const latest = await ledger.latestCheckpoint()
  const tree = new MerkleTree()
  let soundUpTo = 0

  while (latest && tree.size < latest.size) {
    const [from, to] = [tree.size, Math.min(tree.size + BATCH_SIZE, latest.size)]
    const leaves = await ledger.leafHashes(from, to)
    if (leaves.length < to - from) return [{ kind: 'missing', from, to: to - 1 }]

    const checkpoints = await ledger.checkpoints().whereBetween('size', [from + 1, to])
    const bySize = new Map(checkpoints.map((checkpoint) => [checkpoint.size, checkpoint]))
    const nodes: TreeNode[] = []
    for (const leaf of leaves) {
      nodes.push(...tree.append(leaf).filter(({ height }) => height >= LOWEST_STORED_HEIGHT))
      const checkpoint = bySize.get(tree.size)
      if (!checkpoint) continue

      const { size, root, peaks } = checkpoint
      if (!checkpoint.isGenuine(ledger.name)) return [{ kind: 'signature', size }]
      if (root !== tree.root.toString('hex') || !peaks.equals(Buffer.concat(tree.peaks))) {
        return [{ kind: 'root', from: soundUpTo, to: size - 1 }]
      }
      soundUpTo = size
      await breathe()
    }
    if (!(await areStored(ledger, nodes))) return [{ kind: 'node', from, to: to - 1 }]
  }
  return []
}

async function areStored({ periodId }: Ledger, nodes: TreeNode[]): Promise<boolean> {
  const [{ total }] = await db
    .from('ledger_nodes')
    .whereIn(
      ['period_id', 'start', 'height', 'hash'],
      nodes.map(({ start, height, hash }) => [periodId, start, height, hash])
    )
    .count('* as total')
  return total === nodes.length
}
