import { constants, crc32, deflateRawSync } from 'node:zlib'

const GZIP_HEADER = Buffer.of(0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff)
const LARGEST_STORED_BLOCK = 0xffff

/** Text that many responses hold, encoded once and compressed once. */
export class SharedText {
  readonly bytes: Buffer
  #deflated?: Buffer

  constructor(text: string) {
    this.bytes = Buffer.from(text)
  }

  /** Ends on a whole byte and refers to nothing before itself, so it fits anywhere in a stream. */
  get deflated(): Buffer {
    return (this.#deflated ??= deflateRawSync(this.bytes, { finishFlush: constants.Z_SYNC_FLUSH }))
  }
}

/** A string is one reader's own. */
export type Piece = SharedText | string

export function joined(pieces: Piece[]): Buffer {
  return Buffer.concat(pieces.map(bytesOf))
}

/**
 * One gzip stream (RFC 1951 and 1952) of the pieces, at the price of copying them. A reader's own
 * text goes in uncompressed, so the length of a page tells nothing of its secrets, as BREACH needs.
 */
export function splicedGzip(pieces: Piece[]): Buffer {
  const blocks: Buffer[] = [GZIP_HEADER]
  let checksum = 0
  let length = 0
  for (const piece of pieces) {
    const bytes = bytesOf(piece)
    if (bytes.length === 0) continue
    checksum = crc32(bytes, checksum)
    length += bytes.length
    blocks.push(...(piece instanceof SharedText ? [piece.deflated] : storedBlocks(bytes)))
  }

  const trailer = Buffer.allocUnsafe(8)
  trailer.writeUInt32LE(checksum, 0)
  trailer.writeUInt32LE(length, 4)
  return Buffer.concat([...blocks, blockHeader(0, { isLast: true }), trailer])
}

function bytesOf(piece: Piece): Buffer {
  return piece instanceof SharedText ? piece.bytes : Buffer.from(piece)
}

function* storedBlocks(bytes: Buffer): Generator<Buffer> {
  for (let at = 0; at < bytes.length; at += LARGEST_STORED_BLOCK) {
    const block = bytes.subarray(at, at + LARGEST_STORED_BLOCK)
    yield blockHeader(block.length, { isLast: false })
    yield block
  }
}

function blockHeader(length: number, { isLast }: { isLast: boolean }): Buffer {
  const header = Buffer.allocUnsafe(5)
  header.writeUInt8(Number(isLast), 0)
  header.writeUInt16LE(length, 1)
  header.writeUInt16LE(length ^ 0xffff, 3)
  return header
}
