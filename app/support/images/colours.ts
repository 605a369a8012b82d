/** Colours are written `#rrggbb`. */
export const WHITE = '#ffffff'
export const BLACK = '#000000'

/** The colour that lies `share` of the way from one to the other. */
export function mix(from: string, to: string, share: number): string {
  const target = channelsOf(to)
  const channels = channelsOf(from).map((value, at) =>
    Math.round(value + (target[at] - value) * share)
  )
  return `#${Buffer.from(channels).toString('hex')}`
}

/** The ratio that WCAG 2.2 defines, from 1 to 21. */
export function contrast(one: string, other: string): number {
  const [darker, lighter] = [luminance(one), luminance(other)].sort((a, b) => a - b)
  return (lighter + 0.05) / (darker + 0.05)
}

/** The colour itself if it has that contrast with the ground, else its nearest shade or tint that has. */
export function standingOut(colour: string, ground: string, ratio: number): string {
  const extreme = contrast(BLACK, ground) > contrast(WHITE, ground) ? BLACK : WHITE
  for (let percent = 0; percent < 100; percent++) {
    const nearer = mix(colour, extreme, percent / 100)
    if (contrast(nearer, ground) >= ratio) return nearer
  }
  return extreme
}

function luminance(colour: string): number {
  const [red, green, blue] = channelsOf(colour)
    .map((value) => value / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4))
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue
}

function channelsOf(colour: string): number[] {
  return [...Buffer.from(colour.slice(1), 'hex')]
}
