import type { Region, Sharp } from 'sharp'
import Refusal from '#exceptions/refusal'

export const LARGEST_FILE_MB = 20
export const LARGEST_FILE_BYTES = LARGEST_FILE_MB * 1024 * 1024
const MOST_MEGAPIXELS = 60

/** More than any page shows, and few enough pixels that even a PNG of noise is under 20 MB. */
const LONGEST_SIDE = 2560

const FORMATS = ['jpeg', 'png', 'webp'] as const
const HEIC_BRAND = /^ftyp(hei[cxms]|hev[cx]|m[is]f1)/

/** A face sits a little above the middle of a well-framed crop. */
const EYE_LINE = 0.4

export type ImageFormat = (typeof FORMATS)[number]

/** In percent from the left and from the top. */
export type FocalPoint = { x: number; y: number }

export type EncodedImage = { content: Buffer; mimeType: string; width: number; height: number }

/** An image decoded once, upright, in sRGB and without metadata, from which any size can be cut. */
export default class Picture {
  /** Refuses what is not a whole JPEG, PNG or WebP within the limits, whatever its name says. */
  static async read(bytes: Buffer, { keepTransparency = false } = {}): Promise<Picture> {
    const format = await acceptedFormatOf(bytes)
    const sharp = await loadSharp()

    // Some phones write JPEGs that draw warnings and are fine.
    const { data, info } = await sharp(bytes, { failOn: 'error', autoOrient: true })
      .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: 'inside', withoutEnlargement: true })
      .flatten(!keepTransparency && { background: 'white' })
      .toColourspace('srgb')
      .raw()
      .toBuffer({ resolveWithObject: true })
      .catch(() => Promise.reject(new Refusal('photos.refusals.damaged')))

    const { width, height, channels } = info
    const pixels = () => sharp(data, { raw: { width, height, channels } })
    return new Picture(format, width, height, pixels, data.buffer as ArrayBuffer)
  }

  private constructor(
    /** The format of the file it was read from. */
    readonly format: ImageFormat,
    readonly width: number,
    readonly height: number,
    private pixels: () => Sharp,
    private memory: ArrayBuffer
  ) {}

  /** Frees its pixels now. The garbage collector would let those of several pictures pile up. */
  [Symbol.dispose](): void {
    this.memory.transfer(0)
  }

  /** All of it, in its own format, good enough to cut sizes from again. */
  original(): Promise<EncodedImage> {
    const options = { jpeg: { quality: 92 }, png: {}, webp: { quality: 92, effort: 1 } }
    return encoded(this.pixels().toFormat(this.format, options[this.format]))
  }

  /** A WebP of a region, or of all of it, that is at most `width` wide. It is never enlarged. */
  webp(width: number, region?: Region): Promise<EncodedImage> {
    const pixels = region ? this.pixels().extract(region) : this.pixels()
    const resized = pixels.resize({ width, withoutEnlargement: true })
    return encoded(resized.webp({ quality: 80, effort: 2 }))
  }

  /**
   * The 1200 × 630 JPEG that link previews ask for. A strip of that shape would cut a face, so this
   * is the square around the focal point, which also survives the apps that show only a square.
   */
  async linkPreview(focalPoint: FocalPoint): Promise<EncodedImage> {
    const raw = { width: 630, height: 630, channels: 3 } as const
    const square = await this.pixels()
      .extract(regionAround(this, focalPoint, 1))
      .resize(raw.width, raw.height)
      .flatten({ background: 'white' })
      .raw()
      .toBuffer()
    const haze = this.pixels().resize(40, 21).blur(3).modulate({ brightness: 0.7 }).png()
    const sharp = await loadSharp()
    const backdrop = sharp(await haze.toBuffer()).resize(1200, 630)
    return encoded(backdrop.composite([{ input: square, raw }]).jpeg({ quality: 85 }))
  }
}

/** The largest region of this shape (width ÷ height) that frames the focal point. */
export function regionAround(
  whole: { width: number; height: number },
  { x, y }: FocalPoint,
  ratio: number
): Region {
  const width = clamp(whole.height * ratio, 1, whole.width)
  const height = clamp(width / ratio, 1, whole.height)
  return {
    left: clamp((whole.width * x) / 100 - width / 2, 0, whole.width - width),
    top: clamp((whole.height * y) / 100 - height * EYE_LINE, 0, whole.height - height),
    width,
    height,
  }
}

/** Its cache would keep whole pictures that are never asked for again, and voters need the other cores. */
export async function loadSharp() {
  const { default: sharp } = await import('sharp')
  sharp.cache(false)
  sharp.concurrency(1)
  return sharp
}

/** Reads the header only, so that a file past a limit costs nothing to refuse. */
async function acceptedFormatOf(bytes: Buffer): Promise<ImageFormat> {
  if (bytes.length > LARGEST_FILE_BYTES) throw tooLarge()
  if (HEIC_BRAND.test(bytes.toString('latin1', 4, 12))) throw new Refusal('photos.refusals.heic')

  const sharp = await loadSharp()
  const header = await Promise.resolve()
    .then(() => sharp(bytes, { limitInputPixels: false }).metadata())
    .catch(() => undefined)
  const format = FORMATS.find((accepted) => accepted === header?.format)
  if (!header || !format) throw new Refusal('photos.refusals.format')
  if (header.width * header.height > MOST_MEGAPIXELS * 1e6) {
    throw new Refusal('photos.refusals.too_many_pixels', { limit: MOST_MEGAPIXELS })
  }
  return format
}

export function tooLarge(): Refusal {
  return new Refusal('photos.refusals.too_large', { limit: LARGEST_FILE_MB })
}

async function encoded(image: Sharp): Promise<EncodedImage> {
  const { data, info } = await image.toBuffer({ resolveWithObject: true })
  return { content: data, mimeType: `image/${info.format}`, width: info.width, height: info.height }
}

function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(Math.round(value), min), max)
}
