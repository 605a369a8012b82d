import sharp from 'sharp'
import * as figure from '#database/demo/figure'
import { GOLD, blossom, type Look } from '#database/demo/figure'
import { seededRandom, type Random } from '#database/demo/random'

type Scene = (look: Look, random: Random) => string

function scatter(count: number, draw: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => draw(index)).join('')
}

function sparkles(random: Random, color: string): string {
  return scatter(26, () => {
    const place = `translate(${random() * 600} ${random() * 620}) scale(${0.3 + random()})`
    return `<path d="M0-11Q1-1 11 0Q1 1 0 11Q-1 1-11 0Q-1-1 0-11Z" transform="${place}" fill="${color}" opacity="${0.4 + random() * 0.6}"/>`
  })
}

function tilted(degrees: number, parts: string): string {
  return `<g transform="rotate(${degrees} 300 420)">${parts}</g>`
}

const underAnArch: Scene = (look, random) => {
  const tilt = random() * 8 - 4
  return `
    <rect width="600" height="800" fill="${look.backdrop[1]}"/>${sparkles(random, GOLD)}
    <path d="M70 800V290a230 230 0 0 1 460 0V800Z" fill="url(#glow)"/>
    <path d="M54 800V290a246 246 0 0 1 492 0V800" fill="none" stroke="${GOLD}" stroke-width="2"/>
    <g transform="translate(-30 -14) scale(1.1)">
      ${tilted(tilt, figure.hairBehind(look))}${figure.body(look)}${figure.gown(look)}${figure.sash()}
      ${tilted(tilt, figure.head(look, 'open'))}
    </g>`
}

const inKimono: Scene = (look, random) => {
  const dressed = { ...look, hair: look.hair === 'bob' ? 'bob' : 'bun' } as const
  const flowers = (count: number, top: number, height: number, color: string) =>
    scatter(count, () =>
      blossom(random() * 600, top + random() * height, 10 + random() * 20, color, random() * 72)
    )
  const ornament = blossom(384, 196, 30, '#fff', 10) + blossom(404, 238, 20, look.backdrop[0], 40)
  return `
    <rect width="600" height="800" fill="#f6efe2"/>
    <circle cx="300" cy="310" r="245" fill="${look.backdrop[0]}"/>
    <circle cx="300" cy="310" r="260" fill="none" stroke="${GOLD}" stroke-width="2"/>
    ${flowers(24, 0, 640, '#ffffffcc')}
    ${tilted(-6, figure.hairBehind(dressed))}${figure.body(look)}
    ${figure.kimono(look, flowers(46, 480, 320, '#ffffffb8'))}
    ${tilted(-6, figure.head(dressed, 'closed') + ornament)}`
}

const crowned: Scene = (look, random) => {
  const rays = scatter(
    36,
    (index) => `<path d="M300 330L290-400h20Z" transform="rotate(${index * 10} 300 330)"/>`
  )
  return `
    <rect width="600" height="800" fill="${look.backdrop[1]}"/>
    <g fill="${GOLD}" opacity=".3">${rays}</g>
    <circle cx="300" cy="340" r="262" fill="url(#glow)"/>${sparkles(random, '#fff')}
    <g transform="translate(-90 -30) scale(1.3)">
      ${tilted(5, figure.hairBehind(look))}${figure.body(look)}${figure.gown(look)}
      ${tilted(5, figure.head(look, 'closed') + figure.tiara())}
    </g>`
}

/** Three illustrations of a fictional candidate, as JPEG files. */
export function drawPortraits(look: Look, seed: number): Promise<Buffer[]> {
  const random = seededRandom(seed)
  return Promise.all(
    [underAnArch, inKimono, crowned].map((scene) => {
      const svg = `
        <svg xmlns="http://www.w3.org/2000/svg" width="720" height="960" viewBox="0 0 600 800">
          <radialGradient id="blush"><stop stop-color="#ec7f86" stop-opacity=".5"/><stop offset="1" stop-color="#ec7f86" stop-opacity="0"/></radialGradient>
          <linearGradient id="glow" x2="0" y2="1"><stop stop-color="#fdf6ea"/><stop offset=".7" stop-color="${look.backdrop[0]}"/></linearGradient>
          ${scene(look, random)}
        </svg>`
      return sharp(Buffer.from(svg)).jpeg({ quality: 92 }).toBuffer()
    })
  )
}
