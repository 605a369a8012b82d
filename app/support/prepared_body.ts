import { hash } from 'node:crypto'
import { brotliCompressSync, constants, gzipSync } from 'node:zlib'
import type { HttpContext } from '@adonisjs/core/http'

type Encoding = 'br' | 'gzip'

const COMPRESSIBLE = /text|json|javascript|xml/

/** A response body that many requests share, hashed once and compressed once per encoding. */
export class PreparedBody {
  readonly digest: string
  #compressible: boolean
  #compressed: Partial<Record<Encoding, Buffer>> = {}

  /** `brotliQuality` trades time for size: low for pages that last a moment, high for assets. */
  constructor(
    readonly bytes: Buffer,
    readonly contentType: string,
    private brotliQuality = 4
  ) {
    this.digest = hash('sha1', bytes).slice(0, 16)
    this.#compressible = COMPRESSIBLE.test(contentType)
  }

  get length(): number {
    return this.bytes.length
  }

  sendTo({ request, response }: HttpContext): void {
    response.header('ETag', `W/"${this.digest}"`)
    if (request.header('if-none-match')?.includes(this.digest)) return response.status(304).send('')

    // Browsers list gzip first, though Brotli is smaller.
    const encoding = this.#compressible && (request.encoding(['br']) || request.encoding(['gzip']))
    response.header('Content-Type', this.contentType)
    if (!encoding) return response.send(this.bytes)
    response.header('Content-Encoding', encoding)
    response.send((this.#compressed[encoding] ??= this.#compress(encoding)))
  }

  #compress(encoding: Encoding): Buffer {
    if (encoding === 'gzip') return gzipSync(this.bytes)
    const params = { [constants.BROTLI_PARAM_QUALITY]: this.brotliQuality }
    return brotliCompressSync(this.bytes, { params })
  }
}
