import { readFileSync } from 'node:fs'
import { create, type Font, type Glyph } from 'fontkit'

const PACKAGE = '@fontsource-variable/noto-sans-jp'
const WEIGHT = 700
const UNITS_PER_EM = 1000

/** What Japanese printers set for a character that they lack. */
const MISSING = '〓'

/** Where a line may break: after a space or a stop, and around Latin words. Never inside a word. */
const PHRASES = /[\p{sc=Latin}\p{N}\p{P}]+\s*|[^\p{sc=Latin}\p{N}\p{P}\s]+\p{P}*\s*|\s+/gu

/** The package cuts the font into slices, each with its ranges of code points. */
const slices = Object.entries<string>(JSON.parse(fileOf('unicode.json').toString()))
  .reverse()
  .map(([name, ranges]) => ({
    file: `files/noto-sans-jp-${name.replace(/[[\]]/g, '')}-wght-normal.woff2`,
    ranges: ranges.split(',').map((range) => range.match(/[\da-f]+/gi)!.map(fromHex)),
    font: undefined as Font | undefined,
  }))

export type Setting = {
  x: number
  /** The middle of the text's height. */
  y: number
  /** The largest that it is set. It shrinks to fit `width`. */
  size: number
  width: number
  colour: string
  align?: 'left' | 'centre'
  /** Text that would shrink much may take a second line, at its own line break if it has one. */
  wraps?: boolean
}

/** Whether the font has every letter and digit of the text. */
export function canLetter(text: string): boolean {
  return (text.normalize('NFC').match(/[\p{L}\p{N}]/gu) ?? []).every(glyphFor)
}

/**
 * Text as SVG outlines. So no font of the system is consulted, every server draws the same, and
 * nothing that staff typed is ever parsed as markup.
 */
export function lettering(text: string, setting: Setting): string {
  const { x, y, width, colour, align = 'centre', wraps } = setting
  const whole = text.replace(/\s+/g, ' ').trim()
  const isLong = (lengthOf(glyphsOf(whole)) * setting.size) / UNITS_PER_EM > width * 1.3
  const lines = (wraps && isLong ? halvesOf(text) : [whole]).map(glyphsOf)
  const largest = setting.size * (lines.length > 1 ? 0.66 : 1)
  const scale = Math.min(largest / UNITS_PER_EM, width / Math.max(...lines.map(lengthOf)))

  const drawn = lines.map((glyphs, at) => {
    const left = align === 'left' ? x : x - (lengthOf(glyphs) * scale) / 2
    const baseline = y + scale * UNITS_PER_EM * (0.38 + 1.25 * (at - (lines.length - 1) / 2))
    let advance = 0
    const paths = glyphs.map(({ path, advanceWidth }) => {
      advance += advanceWidth
      return `<path transform="translate(${advance - advanceWidth})" d="${path.toSVG()}"/>`
    })
    const place = `translate(${left} ${baseline}) scale(${scale} ${-scale})`
    return `<g fill="${colour}" transform="${place}">${paths.join('')}</g>`
  })
  return drawn.join('')
}

function halvesOf(text: string): string[] {
  const phrases = text.includes('\n') ? text.split(/(?<=\n)/) : text.match(PHRASES)!
  const splits = phrases.map((_, at) =>
    [phrases.slice(0, at), phrases.slice(at)].map((half) => half.join('').trim()).filter(Boolean)
  )
  const longerOf = (halves: string[]) => Math.max(...halves.map((it) => lengthOf(glyphsOf(it))))
  return splits.reduce((best, split) => (longerOf(split) < longerOf(best) ? split : best))
}

/** Emoji and variation selectors are left out. A letter that is missing shows as missing. */
function glyphsOf(text: string): Glyph[] {
  // NFC would turn a compatibility ideograph, which is a name's own variant, into the usual form.
  const composed = text.replace(/\P{M}\p{M}+/gu, (it) => it.normalize('NFC'))
  return [...composed].flatMap(
    (it) => glyphFor(it) ?? (/[\p{L}\p{N}]/u.test(it) ? glyphFor(MISSING)! : [])
  )
}

function glyphFor(character: string): Glyph | undefined {
  const point = character.codePointAt(0)!
  for (const slice of slices) {
    if (!slice.ranges.some(([first, last = first]) => first <= point && point <= last)) continue
    slice.font ??= (create(fileOf(slice.file)) as Font).getVariation({ wght: WEIGHT })
    if (slice.font.hasGlyphForCodePoint(point)) return slice.font.glyphForCodePoint(point)!
  }
}

function lengthOf(glyphs: Glyph[]): number {
  return glyphs.reduce((sum, { advanceWidth }) => sum + advanceWidth, 0)
}

function fromHex(digits: string): number {
  return Number.parseInt(digits, 16)
}

function fileOf(name: string): Buffer {
  return readFileSync(new URL(import.meta.resolve(`${PACKAGE}/${name}`)))
}
