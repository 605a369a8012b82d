import QRCode from 'qrcode'
import type { CandidateDesign, ContestDesign } from '#services/sharing/artwork'
import { canLetter, lettering } from '#support/images/lettering'

export type Box = { left: number; top: number; width: number; height: number }

/** An image's size in pixels, its shapes and words in SVG, and where its picture is laid over them. */
export type Layout = { width: number; height: number; shapes: string[]; picture: Box }

export function layoutOf(design: CandidateDesign | ContestDesign): Layout {
  if (design.format === 'contest') return design.keyVisual ? pictured(design) : plain(design)
  const name = design.names.find(canLetter) ?? design.names[0]
  return { card, story, square, flyer }[design.format](design, name)
}

/** Her photo is in the middle, for the apps that show only a square from there. */
function card(design: CandidateDesign, name: string): Layout {
  const { band, bandInk, bandGold, bandMuted } = design.palette
  const [left, right] = [195, 1005].map((x) => ({ x, width: 310, wraps: true }))
  const picture = box(370, 0, 460, 630)
  const shapes = [
    rectangle(box(0, 0, 1200, 630), band),
    outline(box(20, 20, 1160, 590), bandGold),
    placeholder(picture, design),
    lettering(design.number, { ...left, y: 240, size: 52, colour: bandGold }),
    lettering(name, { ...left, y: 350, size: 88, colour: bandInk }),
    lettering(design.contest, { ...right, y: design.call ? 180 : 300, size: 56, colour: bandInk }),
    button(design, box(850, 285, 310, 64)),
    lettering(design.deadline, { ...right, y: 415, size: 34, colour: bandInk }),
    lettering(design.hashtag, { ...right, y: 495, size: 26, colour: bandMuted, wraps: false }),
  ]
  return { width: 1200, height: 630, shapes, picture }
}

/** Instagram lays its own controls over the top and bottom 250 pixels, so no word stands there. */
function story(design: CandidateDesign, name: string): Layout {
  const { band, bandInk, bandGold, bandMuted } = design.palette
  const across = { x: 540, width: 880 }
  const beside = { x: 100, width: 600, align: 'left' } as const
  const picture = box(100, 350, 880, 850)
  const shapes = [
    rectangle(box(0, 0, 1080, 1920), band),
    outline(box(36, 36, 1008, 1848), bandGold),
    lettering(design.contest, { ...across, y: 290, size: 54, colour: bandGold }),
    placeholder(picture, design),
    lettering(design.number, { ...across, y: 1250, size: 46, colour: bandGold }),
    lettering(name, { ...across, y: 1345, size: 104, colour: bandInk }),
    button(design, box(100, 1440, 600, 92)),
    lettering(design.deadline, { ...beside, y: 1582, size: 34, colour: bandInk }),
    lettering(design.hashtag, { ...beside, y: 1642, size: 36, colour: bandMuted }),
    qrCode(design.address, 740, 1430, 240),
  ]
  return { width: 1080, height: 1920, shapes, picture }
}

function square(design: CandidateDesign, name: string): Layout {
  const { band, bandInk, bandGold, bandMuted } = design.palette
  const column = { x: 850, width: 380 }
  const picture = box(0, 0, 620, 1080)
  const shapes = [
    rectangle(box(0, 0, 1080, 1080), band),
    placeholder(picture, design),
    outline(box(640, 20, 420, 1040), bandGold),
    lettering(design.contest, { ...column, y: 120, size: 44, colour: bandGold, wraps: true }),
    lettering(design.number, { ...column, y: 275, size: 48, colour: bandMuted }),
    lettering(name, { ...column, y: 380, size: 88, colour: bandInk, wraps: true }),
    button(design, box(665, 510, 370, 72)),
    qrCode(design.address, 720, 625, 260),
    lettering(design.deadline, { ...column, y: 935, size: 34, colour: bandInk, wraps: true }),
    lettering(design.hashtag, { ...column, y: 1005, size: 28, colour: bandMuted }),
  ]
  return { width: 1080, height: 1080, shapes, picture }
}

/** A4 at 300 dpi. It is white with a margin in every look, since printers reach no edge. */
function flyer(design: CandidateDesign, name: string): Layout {
  const { surface, band, bandInk, ink, muted, gold, goldText } = design.palette
  const across = { x: 1240, width: 2000 }
  const beside = { x: 160, width: 1480, align: 'left' } as const
  const picture = box(160, 420, 2160, 1800)
  const shapes = [
    rectangle(box(0, 0, 2480, 3508), surface),
    rectangle(box(160, 160, 2160, 260), band),
    lettering(design.contest, { ...across, y: 290, size: 120, colour: bandInk }),
    placeholder(picture, design),
    lettering(design.number, { ...across, y: 2335, size: 110, colour: goldText }),
    lettering(name, { ...across, y: 2540, size: 230, colour: ink }),
    rectangle(box(160, 2725, 2160, 5), gold),
    button(design, box(160, 2825, 1480, 200)),
    lettering(design.deadline, { ...beside, y: 3135, size: 80, colour: ink }),
    lettering(design.hashtag, { ...beside, y: 3270, size: 80, colour: muted }),
    qrCode(design.address, 1740, 2770, 580),
  ]
  return { width: 2480, height: 3508, shapes, picture }
}

/** The key visual is shown whole, above the words. */
function pictured({ palette, contest, title, deadline }: ContestDesign): Layout {
  const across = { x: 600, width: 1100 }
  const details = [title, deadline].filter(Boolean).join('  |  ')
  const shapes = [
    rectangle(box(0, 0, 1200, 630), palette.band),
    lettering(contest, { ...across, y: 520, size: 52, colour: palette.bandInk }),
    lettering(details, { ...across, y: 585, size: 30, colour: palette.bandGold }),
  ]
  return { width: 1200, height: 630, shapes, picture: box(0, 0, 1200, 470) }
}

function plain({ palette, contest, title, deadline }: ContestDesign): Layout {
  const across = { x: 600, width: 1020 }
  const whole = box(0, 0, 1200, 630)
  const shapes = [
    rectangle(whole, palette.band),
    outline(box(24, 24, 1152, 582), palette.bandGold),
    lettering(contest, { ...across, y: 230, size: 96, colour: palette.bandInk, wraps: true }),
    rectangle(box(540, 335, 120, 3), palette.bandGold),
    lettering(title, { ...across, y: 405, size: 52, colour: palette.bandGold }),
    lettering(deadline, { ...across, y: 495, size: 32, colour: palette.bandMuted }),
  ]
  return { width: 1200, height: 630, shapes, picture: whole }
}

/** Her number stands in for a photo that she does not have. */
function placeholder(area: Box, { palette, photo, number }: CandidateDesign): string {
  if (photo) return ''
  const setting = { ...middleOf(area), size: area.width / 4, width: area.width * 0.7 }
  return rectangle(area, palette.wash) + lettering(number, { ...setting, colour: palette.goldText })
}

function button({ call, palette }: CandidateDesign, area: Box): string {
  if (!call) return ''
  const setting = { ...middleOf(area), size: area.height * 0.46, width: area.width - area.height }
  return (
    rectangle(area, palette.accent, `rx="${area.height / 2}"`) +
    lettering(call, { ...setting, colour: palette.surface })
  )
}

/** Black on white in every look, with the quiet zone of four modules that scanners need. */
function qrCode(address: string, left: number, top: number, side: number): string {
  const { size, data } = QRCode.create(address).modules
  const scale = Math.floor(side / (size + 8))
  const inset = Math.floor((side - size * scale) / 2)
  const modules = Array.from(data, (isDark, at) =>
    isDark ? `M${at % size} ${Math.floor(at / size)}h1v1h-1z` : ''
  )
  const place = `translate(${left + inset} ${top + inset}) scale(${scale})`
  return (
    rectangle(box(left, top, side, side), '#fff', 'rx="10"') +
    `<path transform="${place}" d="${modules.join('')}"/>`
  )
}

function outline(area: Box, colour: string): string {
  return rectangle(area, 'none', `stroke="${colour}" stroke-width="2" opacity=".6"`)
}

function rectangle({ left, top, width, height }: Box, fill: string, more = ''): string {
  return `<rect x="${left}" y="${top}" width="${width}" height="${height}" fill="${fill}" ${more}/>`
}

function box(left: number, top: number, width: number, height: number): Box {
  return { left, top, width, height }
}

function middleOf({ left, top, width, height }: Box): { x: number; y: number } {
  return { x: left + width / 2, y: top + height / 2 }
}
