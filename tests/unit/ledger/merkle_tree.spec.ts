import { test } from '@japa/runner'
import MerkleTree, { inclusionSteps } from '#support/crypto/merkle_tree'
import { sha256 } from '#tests/support/ledger'
import { MTH, PATH } from '#tests/support/rfc9162'

const LARGEST = 300
const D = Array.from({ length: LARGEST }, (_, index) => `entry ${index}`)
const leafHash = (entry) => sha256(Buffer.of(0), entry)

test.group('Merkle tree', () => {
  test('has the root that RFC 9162 defines at every size, also when resumed from its peaks', ({
    assert,
  }) => {
    let tree = new MerkleTree()
    assert.deepEqual(tree.root, MTH([]))
    for (let n = 1; n <= LARGEST; n++) {
      tree = new MerkleTree(tree.size, tree.peaks)
      tree.append(leafHash(D[n - 1]))
      assert.deepEqual(tree.root, MTH(D.slice(0, n)), `size ${n}`)
    }
  })

  test('gives the inclusion proof that RFC 9162 defines for every leaf at every size', ({
    assert,
  }) => {
    const tree = new MerkleTree()
    const nodes = new Map()
    for (const [start, entry] of D.entries()) {
      const leaf = { start, height: 0, hash: leafHash(entry) }
      for (const node of [leaf, ...tree.append(leaf.hash)]) {
        nodes.set(`${node.start}+${node.height}`, node.hash)
      }
    }

    const wrong = []
    for (let n = 1; n <= LARGEST; n++) {
      const known = new Map()
      for (let m = 0; m < n; m++) {
        const path = inclusionSteps(m, n).map((subtrees) => {
          const peaks = subtrees.map(({ start, height }) => nodes.get(`${start}+${height}`))
          return new MerkleTree(n, peaks).root
        })
        const expected = PATH(m, D.slice(0, n), known)
        if (!Buffer.concat(path).equals(Buffer.concat(expected))) wrong.push([m, n])
      }
    }
    assert.deepEqual(wrong, [])
  })
})
