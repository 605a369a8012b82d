import { hash } from 'node:crypto'
import Picture, { regionAround, type EncodedImage, type FocalPoint } from '#support/images/picture'

const CROPS = {
  portrait: { ratio: 3 / 4, widths: [360, 720, 1080] },
  square: { ratio: 1, widths: [120, 240, 480] },
  full: { ratio: undefined, widths: [640, 1280] },
}

/** Where the face is in most portraits. */
const USUAL_FOCAL_POINT: FocalPoint = { x: 50, y: 30 }

export type Crop = keyof typeof CROPS

export type PhotoSize = EncodedImage & { crop: Crop | 'preview' }

/** Everything that is stored of a photo. Making it takes a moment, so no transaction waits for it. */
export type PreparedPhoto = {
  original: EncodedImage
  sizes: PhotoSize[]
  focalPoint: FocalPoint
  sourceDigest: string
}

let lastInLine: Promise<unknown> = Promise.resolve()

export function preparePhoto(
  bytes: Buffer,
  focalPoint = USUAL_FOCAL_POINT
): Promise<PreparedPhoto> {
  return inTurn(async () => {
    using picture = await Picture.read(bytes)
    const original = await picture.original()
    const sizes = await sizesOf(picture, focalPoint)
    return { original, sizes, focalPoint, sourceDigest: digestOf(bytes) }
  })
}

export function cutSizes(bytes: Buffer, focalPoint: FocalPoint): Promise<PhotoSize[]> {
  return inTurn(async () => {
    using picture = await Picture.read(bytes)
    return await sizesOf(picture, focalPoint)
  })
}

async function sizesOf(picture: Picture, focalPoint: FocalPoint): Promise<PhotoSize[]> {
  const sizes: PhotoSize[] = []
  for (const [crop, { ratio, widths }] of Object.entries(CROPS)) {
    const region = ratio ? regionAround(picture, focalPoint, ratio) : undefined
    const possible = new Set(widths.map((width) => Math.min(width, (region ?? picture).width)))
    for (const width of possible)
      sizes.push({ crop: crop as Crop, ...(await picture.webp(width, region)) })
  }
  return [...sizes, { crop: 'preview', ...(await picture.linkPreview(focalPoint)) }]
}

/** A process works on one picture at a time, whoever asks, which bounds its memory and takes one core. */
export function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const result = lastInLine.then(work)
  lastInLine = result.then(
    () => {},
    () => {}
  )
  return result
}

export function digestOf(bytes: Buffer | string): string {
  return hash('sha256', bytes)
}
