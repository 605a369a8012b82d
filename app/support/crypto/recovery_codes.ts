import { hash } from 'node:crypto'
import { Secret } from 'otpauth'

const HOW_MANY = 10

/** Each holds 120 random bits, so a fast hash without salt is enough to keep it. */
export function newRecoveryCodes(): { codes: string[]; hashes: string[] } {
  const plain = Array.from({ length: HOW_MANY }, () => new Secret({ size: 15 }).base32)
  return {
    codes: plain.map((code) => code.match(/.{4}/g)!.join('-')),
    hashes: plain.map(hashOfRecoveryCode),
  }
}

/** `code` is in capitals, without its hyphens. */
export function hashOfRecoveryCode(code: string): string {
  return hash('sha256', code, 'base64url')
}
