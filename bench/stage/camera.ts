import sharp from 'sharp'

/** A JPEG of 24 megapixels and about 4.5 MB, of grain that compresses as a photograph does. */
export async function takePhoto(): Promise<Buffer> {
  const noise = { type: 'gaussian', mean: 128, sigma: 30 } as const
  const grain = sharp({
    create: { width: 1500, height: 1000, channels: 3, background: 'grey', noise },
  })
  return sharp(await grain.png().toBuffer())
    .resize(6000, 4000)
    .jpeg({ quality: 76 })
    .toBuffer()
}
