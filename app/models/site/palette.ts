import { BLACK, mix, standingOut, WHITE } from '#support/images/colours'

export const LOOKS = ['dark', 'light'] as const

/** What staff choose. A colour that is absent is the usual one. */
export type Look = {
  look: string
  mainColor?: string | null
  trimColor?: string | null
  accentColor?: string | null
}

export const USUAL_COLOURS = { mainColor: '#1b1830', trimColor: '#b8934a', accentColor: '#9a2550' }

/** Each is also a custom property of resources/css/base: `bandInk` is `--band-ink`. */
export const USUAL_PALETTE = {
  /** The ground of the header, the footer and whatever has the class `on-band`: dark or pale, by the look. */
  band: '#1b1830',
  bandSoft: '#2b2648',
  /** Text on either of those. */
  bandInk: '#ffffff',
  bandMuted: '#c3bdd4',
  bandGold: '#dcc08a',

  /** The page's grounds, which are pale in every look. */
  paper: '#fbf8f3',
  surface: '#ffffff',
  wash: '#f4eee3',
  line: '#e4dccd',
  /** Text on any of those. White is readable on the accent. */
  ink: '#26222f',
  muted: '#665f6d',
  goldText: '#7d5e1e',
  accent: '#9a2550',

  /** Dark in every look. White and `goldLight` are readable on it. */
  night: '#1b1830',
  goldLight: '#dcc08a',
  /** For rules and ornaments, never for text. */
  gold: '#b8934a',
}

export type Palette = typeof USUAL_PALETTE

const AA = 4.5

/** Every colour of the public site, as `#rrggbb`. Whatever was chosen, its text meets WCAG AA. */
export function paletteOf({ look, mainColor, trimColor, accentColor }: Look): Palette {
  const isUsual = look === 'dark' && !mainColor && !trimColor
  const palette = isUsual
    ? USUAL_PALETTE
    : derive(look, mainColor ?? USUAL_COLOURS.mainColor, trimColor ?? USUAL_COLOURS.trimColor)
  const accent = accentColor ?? USUAL_COLOURS.accentColor
  return { ...palette, accent: standingOut(accent, palette.wash, AA) }
}

/** The address of the stylesheet that sets these colours, or null for the usual ones. */
export function stylesheetPath(palette: Palette): string | null {
  const [colours, usual] = [palette, USUAL_PALETTE].map((it) =>
    NAMES.map((name) => it[name]).join('')
  )
  return colours === usual ? null : `/brand/${colours.replaceAll('#', '')}/look.css`
}

const NAMES = Object.keys(USUAL_PALETTE) as (keyof Palette)[]

/** What `stylesheetPath()` puts in the address. */
export const PACKED_COLOURS = new RegExp(`^[\\da-f]{${NAMES.length * 6}}$`)

export function stylesheetOf(packed: string): string {
  const properties = NAMES.map((name, at) => {
    const property = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)
    return `--${property}:#${packed.slice(at * 6, at * 6 + 6)}`
  })
  return `:root{${properties.join(';')}}`
}

function derive(look: string, main: string, trim: string): Palette {
  const night = standingOut(main, WHITE, 11)
  const wash = standingOut(mix(look === 'light' ? main : trim, WHITE, 0.5), BLACK, 18.2)
  const goldLight = standingOut(mix(trim, WHITE, 0.3), mix(night, WHITE, 0.2), AA)
  return {
    ...USUAL_PALETTE,
    ...(look === 'light' ? paleBand(main, trim) : darkBand(night, goldLight)),
    paper: mix(wash, WHITE, 0.65),
    wash,
    line: mix(wash, night, 0.1),
    goldText: standingOut(trim, wash, 5),
    night,
    goldLight,
    gold: standingOut(trim, WHITE, 2),
  }
}

/** The bands' text has contrast to spare for the glow and the panels that are laid over them. */
function darkBand(band: string, bandGold: string): Partial<Palette> {
  const bandMuted = standingOut(mix(band, WHITE, 0.7), mix(band, WHITE, 0.2), AA)
  return { band, bandSoft: mix(band, WHITE, 0.07), bandInk: WHITE, bandMuted, bandGold }
}

function paleBand(main: string, trim: string): Partial<Palette> {
  const band = standingOut(main, BLACK, 16)
  return {
    band,
    bandSoft: mix(band, WHITE, 0.45),
    bandInk: standingOut(main, band, 11),
    bandMuted: standingOut(USUAL_PALETTE.muted, band, 5.8),
    bandGold: standingOut(trim, band, 5.8),
  }
}
