import { sha256 } from '#tests/support/ledger'

// Section 2.1 of RFC 9162, formula by formula, with nothing taken from the app.

function largestPowerOfTwoBelow(n) {
  let k = 1
  while (k * 2 < n) k *= 2
  return k
}

export function MTH(D) {
  if (D.length === 0) return sha256()
  if (D.length === 1) return sha256(Buffer.of(0), D[0])
  const k = largestPowerOfTwoBelow(D.length)
  return sha256(Buffer.of(1), MTH(D.slice(0, k)), MTH(D.slice(k)))
}

/** `known` only saves hashing a run of (distinct) entries twice. */
export function PATH(m, D, known = new Map()) {
  if (D.length === 1) return []
  const k = largestPowerOfTwoBelow(D.length)
  const hashOf = (run) => {
    const key = `${run[0]}+${run.length}`
    if (!known.has(key)) known.set(key, MTH(run))
    return known.get(key)
  }
  return m < k
    ? [...PATH(m, D.slice(0, k), known), hashOf(D.slice(k))]
    : [...PATH(m - k, D.slice(k), known), hashOf(D.slice(0, k))]
}
