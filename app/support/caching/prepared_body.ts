import { hash } from 'node:crypto'
import { brotliCompressSync, constants, gzipSync } from 'node:zlib'
import type { HttpContext } from '@adonisjs/core/http'
import { bestEncodingFor, type Encoding } from '#support/caching/encodings'

const COMPRESSIBLE = /text|json|javascript|xml/

/** A response body that many requests share, hashed once and compressed once per encoding. */
export class PreparedBody {
  readonly digest: string
  #etag: string
  #compressible: boolean
  #compressed: Partial<Record<Encoding, Buffer>> = {}

  /** `brotliQuality` trades time for size: low for pages that last a moment, high for assets. */
  constructor(
    readonly bytes: Buffer,
    readonly contentType: string,
    private brotliQuality = 4
  ) {
    this.digest = hash('sha1', bytes).slice(0, 16)
    this.#etag = `W/"${this.digest}"`
    this.#compressible = COMPRESSIBLE.test(contentType)
  }

  sendTo({ request, response }: HttpContext): void {
    const held = request.request.headers['if-none-match']
    response.header('ETag', this.#etag)
    if (held?.includes(this.digest)) return response.status(304).send('')

    const encoding = this.#compressible && bestEncodingFor(request.request)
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
