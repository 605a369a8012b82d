import * as fc from 'fast-check'

export const SEED = Number(process.env.SWEEP_SEED ?? 2026)
/** How many bad inputs each form, page and command gets. */
export const ROUNDS = Number(process.env.SWEEP_ROUNDS ?? 3)

const NUMBERS = [
  '0',
  '-1',
  '1.5',
  '2147483648',
  '9007199254740993',
  '9'.repeat(400),
  '1e309',
  'NaN',
]
const TIMES = ['0000-01-01', '2026-02-30', '9999-12-31 23:59:59', '2026-04-20T12:00+99:99']
const WORDS = ['__proto__', 'constructor', 'toString', 'null', 'true', '0x10', '１２', '999999999']
const SYNTAX = [`'";--`, '%_\\', '?', ':id', '{x}', '{{ x }}', '$&', '<b>', '=1+1', '((', '*']
const BLANKS = ['', ' ', '\u3000', '\u200B', '\0', 'a\0b', 'a\r\nb', '\u202E', '\uD800', '\uFFFF']
const LONG = ['あ'.repeat(99), '🌸'.repeat(150), '㍿'.repeat(60), `a${' '.repeat(4000)}b`]

/** None holds a slash, so that as a file's name it stays in its folder. */
export const badText = fc.constantFrom(
  ...NUMBERS,
  ...TIMES,
  ...WORDS,
  ...SYNTAX,
  ...BLANKS,
  ...LONG
)

/** As it goes into an address or a form's body, with broken UTF-8 and broken escapes too. */
export const badEncodedText = fc.oneof(
  { weight: 8, arbitrary: badText.map(encode) },
  { weight: 1, arbitrary: fc.constantFrom('%FF%FE', '%E3%81', '%ED%A0%80', '%C0%AF', '%', '%zz') }
)

/** Writes one field of a query or a form: as bad text, left out, repeated, a list or an object. */
export const badField = fc.oneof(
  badEncodedText.map((text) => (name) => `${name}=${text}`),
  badEncodedText.map((text) => (name, good) => `${name}=${good}${text}`),
  fc.constantFrom(
    () => '',
    (name) => name,
    (name, good) => `${name}=${good}&${name}=${good}`,
    (name, good) => `${name}[]=${good}`,
    (name) => `${name}[a]=1`,
    (name) => `${name}[toString]=1&${name}[length]=9999999999`,
    (name) => `${name}[999]=1`,
    (name) => `${name}${'[a]'.repeat(100)}=1`
  )
)

export const badJsonValue = fc.oneof(
  badText.map((text) => JSON.stringify(text)),
  fc.constantFrom('null', 'true', '1e999', '-0.5', '[]', '[[null]]', '{}', '{"toString":1}'),
  fc.constantFrom(100, 3000, 100_000).map((depth) => '['.repeat(depth) + ']'.repeat(depth))
)

/** Damages the bytes of a file. */
export const damage = fc.oneof(
  fc.nat(99).map((percent) => (bytes) => bytes.subarray(0, (bytes.length * percent) / 100)),
  fc.tuple(fc.nat(), fc.constantFrom(0, 34, 255)).map(([at, byte]) => (bytes) => {
    return Buffer.from(bytes).fill(byte, at % bytes.length, (at % bytes.length) + 1)
  }),
  fc.constantFrom('', '\0', 'PK\x03\x04', '\xFF\xD8\xFF', '['.repeat(100_000)).map((text) => () => {
    return Buffer.from(text, 'latin1')
  })
)

export const badHeaders = fc.constantFrom(
  { accept: 'application/json' },
  { accept: ';;q=,' },
  { referer: 'http://[' },
  { referer: '/%FF\xE9' },
  { cookie: 'tiara-session=s%3A%FF; tiara-staff=e:.; %=%' },
  { 'x-forwarded-for': 'nobody, ::g' },
  { 'x-forwarded-host': '[' },
  { 'if-none-match': '"', 'range': 'bytes=-' },
  { 'content-type': 'application/json; charset=klingon' },
  { 'content-type': 'multipart/form-data' },
  { 'content-type': ';' },
  { 'content-encoding': 'gzip' },
  { 'content-encoding': 'unheard-of' },
  { 'stripe-signature': 't=,v1=\xE9' }
)

/** The same values for the same seed and label, whatever else is swept. */
export function draw(arbitrary, label, howMany = ROUNDS) {
  const seed = [...label].reduce((sum, it) => (sum * 31 + it.charCodeAt(0)) | 0, SEED)
  return fc.sample(fc.noBias(arbitrary), { seed, numRuns: howMany })
}

export function encode(text) {
  return encodeURIComponent(text.toWellFormed())
}
