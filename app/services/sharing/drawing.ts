import type { Sharp } from 'sharp'
import db from '@adonisjs/lucid/services/db'
import CandidateImage from '#models/candidate_image'
import type { CandidateDesign, ContestDesign } from '#services/sharing/artwork'
import { layoutOf, type Box } from '#services/sharing/layouts'
import { loadSharp, regionAround } from '#support/images/picture'

/** The design as a JPEG, which every app takes for a preview, a story or a print. */
export async function draw(design: CandidateDesign | ContestDesign): Promise<Buffer> {
  const sharp = await loadSharp()
  const { width, height, shapes, picture } = layoutOf(design)
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${shapes.join('')}</svg>`
  const image = sharp(Buffer.from(svg))

  const source = await (design.format === 'contest'
    ? keyVisualIn(picture, design)
    : photoIn(picture, design))
  if (source) {
    const { data, info } = await source.raw().toBuffer({ resolveWithObject: true })
    const raw = { width: info.width, height: info.height, channels: info.channels }
    image.composite([{ input: data, raw, left: picture.left, top: picture.top }])
  }
  if (design.format === 'flyer') image.withDensity(300)
  return image.jpeg({ quality: 88, chromaSubsampling: '4:4:4' }).toBuffer()
}

async function photoIn({ width, height }: Box, { photo }: CandidateDesign): Promise<Sharp | null> {
  if (!photo) return null
  const sharp = await loadSharp()
  const row = await db.from(CandidateImage.table).where('id', photo.id).firstOrFail()
  const original = sharp(row.content)
  const focalPoint = { x: row.focal_x, y: row.focal_y }
  return original
    .extract(regionAround(await original.metadata(), focalPoint, width / height))
    .resize(width, height)
}

async function keyVisualIn(area: Box, design: ContestDesign): Promise<Sharp | null> {
  if (!design.keyVisual) return null
  const sharp = await loadSharp()
  const { content } = await db
    .from('site_image_files')
    .where('image_id', design.keyVisual.id)
    .orderBy('width', 'desc')
    .firstOrFail()
  const background = design.palette.band
  return sharp(content).resize(area.width, area.height, { fit: 'contain', background })
}
