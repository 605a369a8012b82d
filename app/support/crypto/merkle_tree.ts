import { hash } from 'node:crypto'

const HASH_BYTES = 32

/** The complete subtree over the `2 ** height` leaves that begin at leaf `start`. */
export type Subtree = { start: number; height: number }

export type TreeNode = Subtree & { hash: Buffer }

const NODE_PREFIX = Buffer.of(1)

/**
 * The Merkle tree of RFC 9162, section 2.1. It keeps only its peaks, the roots of its largest
 * complete subtrees, which is all that growing it and finding its root need.
 */
export default class MerkleTree {
  #peaks: Buffer[]

  constructor(
    public size = 0,
    peaks: Buffer[] = []
  ) {
    this.#peaks = [...peaks]
  }

  get peaks(): readonly Buffer[] {
    return this.#peaks
  }

  get root(): Buffer {
    if (this.size === 0) return hash('sha256', '', 'buffer')
    return this.#peaks.reduceRight((right, left) => nodeHash(left, right))
  }

  /** Adds a leaf by its hash, and gives the inner nodes that it completes. */
  append(leafHash: Buffer): TreeNode[] {
    const completed: TreeNode[] = []
    let node = leafHash
    this.size++
    for (let height = 1; this.size % 2 ** height === 0; height++) {
      node = nodeHash(this.#peaks.pop()!, node)
      completed.push({ start: this.size - 2 ** height, height, hash: node })
    }
    this.#peaks.push(node)
    return completed
  }
}

/**
 * The steps of a leaf's inclusion proof, from the leaf up. Each step's hash is the root of a tree
 * whose peaks are these subtrees.
 */
export function inclusionSteps(index: number, size: number): Subtree[][] {
  const steps: Subtree[][] = []
  for (let start = 0, end = size; end - start > 1;) {
    const middle = start + 2 ** heightWithin(end - start - 1)
    steps.unshift(index < middle ? subtreesOver(middle, end) : subtreesOver(start, middle))
    if (index < middle) end = middle
    else start = middle
  }
  return steps
}

export function splitHashes(joined: Buffer): Buffer[] {
  return Array.from({ length: joined.length / HASH_BYTES }, (_, at) =>
    joined.subarray(at * HASH_BYTES, (at + 1) * HASH_BYTES)
  )
}

function subtreesOver(start: number, end: number): Subtree[] {
  if (start === end) return []
  const height = heightWithin(end - start)
  return [{ start, height }, ...subtreesOver(start + 2 ** height, end)]
}

/** The height of the largest complete subtree of at most this many leaves. */
function heightWithin(leaves: number): number {
  return leaves.toString(2).length - 1
}

function nodeHash(left: Buffer, right: Buffer): Buffer {
  return hash('sha256', Buffer.concat([NODE_PREFIX, left, right]), 'buffer')
}
