import SigningKey from '#support/crypto/signing_key'
import { MTH } from '#tests/support/rfc9162'

/** An edited ledger as an operator who holds the key would publish it: with every root made good. */
export function resigned(ledger) {
  const leaves = []
  const lines = ledger.trimEnd().split('\n')
  const signed = lines.map((line) => {
    const it = JSON.parse(line)
    if (['ledger', 'handover', 'end'].includes(it.type)) return line
    if (it.type !== 'checkpoint') return leaves.push(Buffer.from(line)) && line

    const root = MTH(leaves).toString('hex')
    const statement = `tiara-checkpoint/1\n${it.ledger}\n${it.size}\n${root}\n${it.time}\n`
    return JSON.stringify({ ...it, root, signature: SigningKey.configured().sign(statement) })
  })
  return `${signed.join('\n')}\n`
}
