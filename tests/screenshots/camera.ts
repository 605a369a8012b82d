import sharp from 'sharp'
import app from '@adonisjs/core/services/app'

export const SCREEN = { width: 1120, height: 760 }
export const HANDSET = { width: 390, height: 864 }

const PHONE_SCALE = 1.5
const BEZEL = 12
const GAP = 48

/** Saves a back-office page in both languages, as `name.ja.webp` and `name.en.webp`. */
export async function photograph(page, name, path, prepare = () => {}) {
  for (const [locale, prefix] of Object.entries({ ja: '', en: '/en' })) {
    await open(page, prefix + path)
    await prepare()
    await save(`${name}.${locale}`, sharp(await page.screenshot()))
  }
}

/** Saves several pages as phones side by side. */
export async function photographPhones(page, name, paths) {
  const [width, height] = [HANDSET.width, HANDSET.height].map((side) => side * PHONE_SCALE)
  const outer = { width: width + 2 * BEZEL, height: height + 2 * BEZEL }
  const layers = []
  for (const [index, path] of paths.entries()) {
    await open(page, path)
    const left = index * (outer.width + GAP)
    const screen = await sharp(await page.screenshot())
      .resize(width, height)
      .composite([{ input: rounded({ width, height }, 36), blend: 'dest-in' }])
      .toBuffer()
    layers.push(
      { input: rounded(outer, 36 + BEZEL), left, top: 0 },
      { input: screen, left: left + BEZEL, top: BEZEL }
    )
  }
  const create = {
    width: paths.length * (outer.width + GAP) - GAP,
    height: outer.height,
    channels: 4,
    background: '#0000',
  }
  await save(name, sharp({ create }).composite(layers))
}

function rounded({ width, height }, radius) {
  return Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
      <rect width="100%" height="100%" rx="${radius}" fill="#4a4560"/>
    </svg>`
  )
}

async function open(page, path) {
  // The display font is optional, so only a visit that finds it already loaded is sure to use it.
  await page.goto(path)
  const response = await page.goto(path, { waitUntil: 'networkidle' })
  if (response.status() >= 400) throw new Error(`${path} answered ${response.status()}`)
  await page.locator('.mode-banner').evaluateAll((banners) => banners.forEach((it) => it.remove()))
}

async function save(name, image) {
  const file = `docs/images/${name}.webp`
  const { size } = await image.webp({ quality: 80, effort: 6 }).toFile(app.makePath(file))
  console.log(`${file} ${Math.round(size / 1024)} KB`)
}
