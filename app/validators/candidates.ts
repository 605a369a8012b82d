import vine from '@vinejs/vine'
import type { MessagesProviderContact } from '@vinejs/vine/types'
import type { I18n } from '@adonisjs/i18n'
import { linksIn, NETWORK_NAMES, type Network } from '#services/candidates/social_links'
import { videoAt } from '#support/videos'
import { line, paragraphs, rowId, webLink } from '#validators/fields'

/** A number with the words that people put around it: `No.7`, `２３歳`, `168.5 cm`. */
function measure(around: RegExp, inOwnUnit = (value: number) => value) {
  return vine.number({ strict: true }).parse((value) => {
    if (typeof value !== 'string') return value
    const text = value.normalize('NFKC').replace(around, '').trim()
    if (/^[-‐–—―ー]?$/.test(text)) return undefined
    if (/^\d{1,3}(,\d{3})+$/.test(text)) return Number(text.replaceAll(',', ''))
    const isNumber =
      /^\d{1,15}([.,]\d{1,2}|\.\d{1,15}(?=e))?(e[+-]\d\d?)?$|^[12]\.\d{3}(?<!000)$/i.test(text)
    return isNumber ? inOwnUnit(Number(text.replace(',', '.'))) : value
  })
}

/** Nobody is under 3 cm tall, so such a height is in metres. */
function inCentimetres(height: number): number {
  return height < 3 ? Math.round(height * 1000) / 10 : height
}

/** A form sends a list as lines of text. */
function list(item: ReturnType<typeof line>, itemsIn = (text: string) => [text]) {
  return vine
    .array(item)
    .maxLength(50)
    .parse((value) => {
      if (typeof value !== 'string') return value ?? []
      return value
        .split(/[\r\n]+/)
        .filter((it) => it.trim())
        .flatMap((it) => itemsIn(it))
    })
}

const showsVideo = vine.createRule((value, _, field) => {
  if (!videoAt(String(value))) field.report('This is not the address of a video', 'video', field)
})

/** An address as people paste it: without `https://`, or with what a Share button adds. */
function videoLink() {
  return vine
    .string()
    .parse((value) => (typeof value === 'string' ? linksIn(value).join(' ') || undefined : value))
    .maxLength(2000)
    .use(showsVideo())
    .transform((link) => new URL(link).href)
}

const entryNumber = () =>
  measure(/^\s*(no\.?|#)|番\s*$/gi)
    .withoutDecimals()
    .range([0, 999_999])

const displayOrder = () =>
  measure(/番目?\s*$/)
    .withoutDecimals()
    .range([0, 999_999_999])

/** What staff write about her, in a form or in a sheet. */
const profileFields = {
  name: line(100),
  reading: line(100).optional(),
  nameEn: line(100).optional(),
  hometown: line().optional(),
  hometownEn: line().optional(),
  age: measure(/^\s*満|(歳|才|years?( old)?)\s*$/gi)
    .withoutDecimals()
    .range([1, 120])
    .optional(),
  heightCm: measure(/(c?m|センチ(メートル)?|メートル)\s*$/i, inCentimetres)
    .range([50, 250])
    .optional(),
  occupation: line().optional(),
  occupationEn: line().optional(),
  hobbies: list(line()),
  hobbiesEn: list(line()),
  achievements: list(line()),
  achievementsEn: list(line()),
  motto: paragraphs(500).optional(),
  mottoEn: paragraphs(500).optional(),
  dream: paragraphs(2000).optional(),
  dreamEn: paragraphs(2000).optional(),
  message: paragraphs().optional(),
  messageEn: paragraphs().optional(),
  socialLinks: list(webLink(), linksIn),
  videoUrl: videoLink().optional(),
  photoCredit: line().optional(),
}

export const sheetRowValidator = vine.create({
  ...profileFields,
  name: profileFields.name.clone().optional(),
  customCells: vine.array(line().nullable().optional()).optional(),
  number: entryNumber().optional(),
  displayOrder: displayOrder().optional(),
  division: line(100).optional(),
})

const linksOn = (network: Network) => list(webLink(), (text) => linksIn(text, network))

const networkFields = Object.fromEntries(NETWORK_NAMES.map((name) => [name, linksOn(name)]))

/** Only the form for a new candidate has the last two. */
export const profileValidator = vine.create({
  ...profileFields,
  ...(networkFields as Record<Network, ReturnType<typeof linksOn>>),
  customValues: vine.record(line().nullable().optional()).maxLength(100).optional(),
  periodId: rowId().optional(),
  number: entryNumber().optional(),
})

export const customFieldValidator = vine.create({
  name: line(40),
  nameEn: line(40).nullable().optional(),
})

export const entryValidator = vine.create({ periodId: rowId(), number: entryNumber().optional() })

export const numberValidator = vine.create({ number: entryNumber() })

export const uploadValidator = vine.create({ periodId: rowId() })

/** `rows[r3]=12` says that row 3 is candidate 12. A bare 3 would be read as a list's index. */
export const answersValidator = vine.create({
  rows: vine.record(vine.string().regex(/^(new|ask|[1-9]\d{0,8})$/)).optional(),
})

/** What a reader of the home page or a ranking may choose. */
export const listValidator = vine.create({
  q: line(100).optional(),
  division: rowId().optional(),
  page: rowId().optional(),
  first: rowId().optional(),
})

export const rosterValidator = vine.create({
  period: vine
    .string()
    .regex(/^(all|[1-9]\d{0,8})$/)
    .optional(),
  q: line().optional(),
})

export const exportValidator = vine.create({
  period: rowId().optional(),
  format: vine.enum(['csv', 'xlsx']).optional(),
})

/** The usual messages, but for the one number that need not be whole, and links that may be handles. */
export function profileMessages(i18n: I18n): MessagesProviderContact {
  const usual = i18n.createMessagesProvider('validator')
  return {
    getMessage(fallback, rule, field, details) {
      if (field.name === 'heightCm' && rule === 'number')
        return i18n.t('candidate_rules.height_number')
      if (rule === 'video') return i18n.t('profile_extras.not_a_video')
      if (rule === 'url') return i18n.t('candidate_rules.link_or_handle')
      return usual.getMessage(fallback, rule, field, details)
    },
  }
}
