/** The parts of a drawn woman, as SVG on a canvas of 600 by 800 with her face at (300, 300). */

export type Look = {
  hair: keyof typeof HAIR_BEHIND
  fringe: keyof typeof FRINGES
  hairColor: string
  skin: string
  dress: string
  /** The light and the deep tone of her backdrops. */
  backdrop: [string, string]
}

export const GOLD = '#dcbd7c'
const LASH = '#2a1c22'

const HAIR_BEHIND = {
  straight:
    'M300 140C215 140 184 205 184 290C184 400 176 520 166 620C230 650 370 650 434 620C424 520 416 400 416 290C416 205 385 140 300 140Z',
  waves:
    'M300 138C222 138 186 196 184 268C183 318 158 340 164 388C168 424 132 446 140 496C146 532 122 560 150 600H450C478 560 454 532 460 496C468 446 432 424 436 388C442 340 417 318 416 268C414 196 378 138 300 138Z',
  bob: 'M300 140C218 140 186 204 184 284C183 330 172 372 192 406C212 438 260 436 300 432C340 436 388 438 408 406C428 372 417 330 416 284C414 204 382 140 300 140Z',
  bun: 'M300 78C262 78 240 104 246 140L250 154C212 174 198 220 200 268C201 300 210 326 226 346H374C390 326 399 300 400 268C402 220 388 174 350 154L354 140C360 104 338 78 300 78Z',
  tail: 'M300 142C228 142 198 200 200 268C201 300 210 326 226 346H350C372 390 352 430 372 480C390 526 380 570 420 610C424 570 470 540 462 470C456 414 424 392 416 330C412 300 406 280 402 256C396 190 366 142 300 142Z',
}

const FRINGES = {
  parted:
    'M300 196C288 238 250 262 222 304C204 270 196 170 300 150C404 170 396 270 378 304C350 262 312 238 300 196Z',
  swept:
    'M338 198C318 246 258 256 220 308C198 262 204 160 300 150C396 160 402 262 380 306C372 262 356 232 338 198Z',
  full: 'M222 322C196 262 200 156 300 150C400 156 404 262 378 322C376 296 372 276 366 258C352 256 340 255 330 255L324 226L320 254C290 253 258 254 234 258C228 276 224 296 222 322Z',
}

function mirrored(half: string): string {
  return `${half}<g transform="matrix(-1 0 0 1 600 0)">${half}</g>`
}

function line(path: string, color: string, width: number, opacity = 1): string {
  return `<path d="${path}" fill="none" stroke="${color}" stroke-width="${width}" stroke-linecap="round" opacity="${opacity}"/>`
}

export function blossom(x: number, y: number, size: number, color: string, turn = 0): string {
  const petals = [0, 72, 144, 216, 288].map(
    (angle) =>
      `<path d="M0 0C-8-5-7-15-2-18L0-15L2-18C7-15 8-5 0 0Z" transform="rotate(${angle})"/>`
  )
  return `<g transform="translate(${x} ${y}) rotate(${turn}) scale(${size / 18})" fill="${color}">${petals.join('')}<circle r="3" fill="${GOLD}"/></g>`
}

export function hairBehind({ hair, hairColor }: Look): string {
  return `<path d="${HAIR_BEHIND[hair]}" fill="${hairColor}"/>`
}

export function body({ skin }: Look): string {
  return `
    <path d="M268 370C270 420 270 448 260 466C244 490 186 496 158 516C126 540 122 620 114 800H486C478 620 474 540 442 516C414 496 356 490 340 466C330 448 330 420 332 370Z" fill="${skin}"/>
    <path d="M268 380H332L331 408C320 436 290 440 269 414Z" fill="#a9583f" opacity=".2"/>
    ${mirrored(line('M222 512Q254 508 282 520', '#a9583f', 2.5, 0.22))}`
}

const OPEN_EYE = `
  <path d="M242 298Q260 280 282 302Q260 313 242 298Z" fill="#fff"/>
  <circle cx="262" cy="298" r="9.5" fill="#4a2f28"/><circle cx="262" cy="298" r="4.5" fill="${LASH}"/>
  <circle cx="262" cy="294.5" r="2.2" fill="#fff"/>
  <path d="M233 293Q240 296 244 292Q264 277 283 302Q263 285 243 299Q237 299 233 293Z" fill="${LASH}"/>
  ${line('M245 286Q263 275 279 291', '#a9583f', 1.4, 0.4)}`

const CLOSED_EYE = `
  <path d="M236 294Q260 312 283 298Q262 320 236 294Z" fill="${LASH}"/>
  ${line('M244 302l-6 5M252 306l-4 7M261 308l-2 7', LASH, 1.8)}`

export function head(look: Look, eyes: 'open' | 'closed'): string {
  const { skin, hairColor, fringe } = look
  return `
    ${mirrored(`<ellipse cx="219" cy="312" rx="11" ry="20" fill="${skin}"/>${line('M218 330v20', GOLD, 2)}<path d="M218 346q-13 20 0 26q13-6 0-26Z" fill="#fff" stroke="${GOLD}" stroke-width="2"/>`)}
    <path d="M219 280C219 205 255 175 300 175C345 175 381 205 381 280C381 325 369 357 346 380C331 395 314 405 300 405C286 405 269 395 254 380C231 357 219 325 219 280Z" fill="${skin}"/>
    ${mirrored(`
      <ellipse cx="250" cy="336" rx="27" ry="19" fill="url(#blush)"/>
      <path d="M239 272Q258 258 283 269L282 273Q259 264 239 272Z" fill="${hairColor}"/>
      ${eyes === 'open' ? OPEN_EYE : CLOSED_EYE}`)}
    ${line('M293 337Q300 342 307 337', '#a9583f', 2.2, 0.55)}
    <path d="M278 360Q290 353 300 357Q310 353 322 360Q313 377 300 377Q287 377 278 360Z" fill="#cf4a5e"/>
    <path d="M277 359Q300 367 323 359Q300 372 277 359Z" fill="${eyes === 'open' ? '#fff' : '#932c42'}"/>
    <path d="${FRINGES[fringe]}" fill="${hairColor}"/>
    ${line('M222 226Q236 184 274 170M378 226Q368 194 346 178', '#fff', 4, 0.12)}`
}

export function gown({ dress }: Look): string {
  const pearls = Array.from({ length: 15 }, (_, index) => {
    const angle = Math.PI * (0.1 + (index / 14) * 0.8)
    return `<circle cx="${300 + 47 * Math.cos(angle)}" cy="${456 + 48 * Math.sin(angle)}" r="4.2" fill="#fff" stroke="${GOLD}"/>`
  })
  return `
    <path d="M122 590C190 560 260 578 300 622C340 578 410 560 478 590L496 800H104Z" fill="${dress}"/>
    <path d="M117 660C190 640 256 640 300 622C344 640 410 640 483 660L496 800H104Z" fill="#000" opacity=".14"/>
    ${line('M122 590C190 560 260 578 300 622C340 578 410 560 478 590', GOLD, 3)}
    ${mirrored(line('M186 660Q192 730 204 800', '#000', 3, 0.16))}${pearls.join('')}`
}

export function sash(): string {
  return `
    <path d="M378 490L430 508C400 610 320 720 240 800H150C250 710 346 600 378 490Z" fill="#fffdf7"/>
    ${line('M385 494C352 604 258 712 162 800M423 507C392 610 310 720 228 800', GOLD, 3)}`
}

export function kimono({ dress }: Look, pattern: string): string {
  const shape =
    'M262 440C236 480 180 490 148 514C112 544 100 640 88 800H512C500 640 488 544 452 514C420 490 364 480 338 440L300 520Z'
  return `
    <clipPath id="kimono"><path d="${shape}"/></clipPath>
    <path d="${shape}" fill="${dress}"/><g clip-path="url(#kimono)">${pattern}</g>
    <path d="M266 432L246 452C256 500 276 540 304 570L322 536C294 506 274 472 266 432Z" fill="#f3ece0"/>
    <path d="M334 432L354 452C338 530 280 620 206 700L196 668C266 600 322 510 334 432Z" fill="#fffdf7"/>
    ${line('M244 454C252 496 268 532 288 556M356 454C340 532 282 622 208 702', GOLD, 5)}
    <path d="M176 716H424V800H176Z" fill="${GOLD}"/>${line('M176 716H424', '#fffdf7', 12)}${line('M176 768H424', dress, 7)}`
}

export function tiara(): string {
  const points = [
    [300, 108, 6],
    [268, 124, 4.5],
    [332, 124, 4.5],
    [240, 146, 4],
    [360, 146, 4],
  ]
  return `
    <path d="M234 190L240 150L258 166L268 128L286 156L300 114L314 156L332 128L342 166L360 150L366 190Q300 158 234 190Z" fill="${GOLD}" stroke="#fff3d2" stroke-width="1.5" stroke-linejoin="round"/>
    ${points.map(([x, y, r]) => `<circle cx="${x}" cy="${y}" r="${r}" fill="#fff"/>`).join('')}
    <path d="M300 144l6 10-6 10-6-10Z" fill="#fff"/>`
}
