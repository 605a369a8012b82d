import { hash } from 'node:crypto'
import Picture, { type EncodedImage, type FocalPoint } from '#support/images/picture'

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

export async function preparePhoto(
  bytes: Buffer,
  focalPoint = USUAL_FOCAL_POINT
): Promise<PreparedPhoto> {
  const picture = await Picture.read(bytes)
  const [original, sizes] = await Promise.all([picture.original(), cutSizes(picture, focalPoint)])
  return { original, sizes, focalPoint, sourceDigest: digestOf(bytes) }
}

export function cutSizes(picture: Picture, focalPoint: FocalPoint): Promise<PhotoSize[]> {
  const named = async (crop: PhotoSize['crop'], image: Promise<EncodedImage>) => ({
    crop,
    ...(await image),
  })
  const crops = Object.entries(CROPS).flatMap(([crop, { ratio, widths }]) => {
    const region = ratio ? picture.regionAround(focalPoint, ratio) : undefined
    const possible = new Set(widths.map((width) => Math.min(width, (region ?? picture).width)))
    return [...possible].map((width) => named(crop as Crop, picture.webp(width, region)))
  })
  return Promise.all([...crops, named('preview', picture.linkPreview(focalPoint))])
}

export function digestOf(bytes: Buffer | string): string {
  return hash('sha256', bytes)
}
