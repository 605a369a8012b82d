/** `--accent` in resources/css/base. */
export const USUAL_ACCENT = '#9a2550'

/** `--wash`, the darkest ground that accent-coloured text stands on. White on the accent then passes too. */
const DARKEST_GROUND = '#f4eee3'

const AA_CONTRAST = 4.5

/** The colour itself if it is readable as text and under white text, else its lightest shade that is. */
export function readableAccent(colour: string): string {
  for (let percent = 100; ; percent--) {
    const channels = channelsOf(colour).map((value) => Math.round((value * percent) / 100))
    const shade = `#${Buffer.from(channels).toString('hex')}`
    if ((luminance(DARKEST_GROUND) + 0.05) / (luminance(shade) + 0.05) >= AA_CONTRAST) return shade
  }
}

/** As WCAG 2.2 defines it. */
function luminance(colour: string): number {
  const [red, green, blue] = channelsOf(colour)
    .map((value) => value / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4))
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue
}

function channelsOf(colour: string): number[] {
  return [...Buffer.from(colour.slice(1), 'hex')]
}
