import { createHmac, randomBytes } from 'node:crypto'
import env from '#start/env'

/** Crockford's base 32, which leaves out the letters that are mistaken for digits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ'

/** 100 random bits, as `7K2QD-M9X4A-0PZ3R-TB6WH`. */
export function newReceiptCode(): string {
  return spelled(randomBytes(20))
}

/** As hard to guess, but always the same for the same `source`. */
export function receiptCodeFor(source: string): string {
  return spelled(
    createHmac('sha256', env.get('APP_KEY').release()).update(`receipt:${source}`).digest()
  )
}

/** The code as it is stored, from one typed in any case, width or grouping; null if it is none. */
export function readReceiptCode(typed: string): string | null {
  const code = typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{Pd}ー−]/gu, '')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1')
  return /^[\dA-HJKMNP-TV-Z]{20}$/.test(code) ? grouped(code) : null
}

function spelled(bytes: Buffer): string {
  return grouped(Array.from(bytes.subarray(0, 20), (byte) => ALPHABET[byte % 32]).join(''))
}

function grouped(code: string): string {
  return code.match(/.{5}/g)!.join('-')
}
