import {
  createPrivateKey,
  createPublicKey,
  hash,
  randomBytes,
  sign,
  verify,
  type KeyObject,
} from 'node:crypto'
import Refusal from '#exceptions/refusal'
import env from '#start/env'

/** What RFC 8410 puts before an Ed25519 seed to make a PKCS #8 key of it. */
const PKCS8_PREFIX = Buffer.from('302e020100300506032b657004220420', 'hex')

/** The Ed25519 key that signs checkpoints. Public keys and signatures are written in hex. */
export default class SigningKey {
  readonly publicKey: string
  #privateKey: KeyObject

  static configured(): SigningKey {
    return new SigningKey(env.get('LEDGER_SIGNING_KEY')?.release() ?? '')
  }

  static newSeed(): string {
    return randomBytes(32).toString('base64url')
  }

  constructor(seed: string) {
    if (!/^[\w+/-]{43}=?$/.test(seed)) throw new Refusal('ledger.refusals.signing_key')
    const key = Buffer.concat([PKCS8_PREFIX, Buffer.from(seed, 'base64url')])
    this.#privateKey = createPrivateKey({ key, format: 'der', type: 'pkcs8' })
    const { x } = this.#privateKey.export({ format: 'jwk' })
    this.publicKey = Buffer.from(x!, 'base64url').toString('hex')
  }

  get fingerprint(): string {
    return fingerprintOf(this.publicKey)
  }

  sign(statement: string): string {
    return sign(null, Buffer.from(statement), this.#privateKey).toString('hex')
  }
}

export function isSignedBy(publicKey: string, statement: string, signature: string): boolean {
  if (!isPublicKey(publicKey)) return false
  const x = Buffer.from(publicKey, 'hex').toString('base64url')
  const key = createPublicKey({ key: { kty: 'OKP', crv: 'Ed25519', x }, format: 'jwk' })
  return verify(null, Buffer.from(statement), key, Buffer.from(signature, 'hex'))
}

export function isPublicKey(text: string): boolean {
  return /^[\da-f]{64}$/.test(text)
}

/** The first half of the key's SHA-256, in groups that a person can read out. */
export function fingerprintOf(publicKey: string): string {
  return hash('sha256', Buffer.from(publicKey, 'hex')).match(/.{4}/g)!.slice(0, 8).join('-')
}
