import { randomInt } from 'node:crypto'

/** Crockford's base 32, which leaves out the letters that are mistaken for digits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ'

/** 100 random bits, as `7K2QD-M9X4A-0PZ3R-TB6WH`. */
export function newReceiptCode(): string {
  let code = ''
  while (code.length < 20) code += ALPHABET[randomInt(32)]
  return grouped(code)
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

function grouped(code: string): string {
  return code.match(/.{5}/g)!.join('-')
}
