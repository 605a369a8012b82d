import vine from '@vinejs/vine'
import { LOOKS } from '#models/site/palette'
import { FOCUS_STEPS, TIERS } from '#models/site/site_image'
import { line, optionalTypedTime, paragraphs, webLink, wholeNumber } from '#validators/fields'

/** An empty field is null, which clears what was saved. */
const optionalLine = (maxLength = 200) => line(maxLength).nullable().optional()
const optionalText = (maxLength: number) => paragraphs(maxLength).nullable().optional()

/** A code, typed with full-width characters or with spaces as people do. */
function code(clean: (text: string) => string = String) {
  return vine
    .string()
    .parse((value) =>
      typeof value === 'string' ? clean(value.normalize('NFKC').replace(/\s/g, '')) : value
    )
    .maxLength(254)
}

const email = () => code().email().nullable().optional()

const colour = () =>
  code((text) => text.toLowerCase().replace(/^#?/, '#'))
    .regex(/^#[\da-f]{6}$/)
    .nullable()
    .optional()

export const settingsValidators = {
  general: vine.create({
    contestName: line(100),
    contestNameEn: optionalLine(100),
    contactEmail: email(),
    officialUrl: webLink().nullable().optional(),
  }),
  look: vine.create({
    look: vine.enum(LOOKS),
    mainColor: colour(),
    trimColor: colour(),
    accentColor: colour(),
  }),
  seller: vine.create({
    sellerName: optionalLine(),
    sellerRepresentative: optionalLine(),
    sellerAddress: optionalLine(),
    sellerPhone: optionalLine(50),
    sellerEmail: email(),
    invoiceRegistrationNumber: code((text) =>
      text.replace(/[\p{Pd}ー−]/gu, '').replace(/^t?/i, 'T')
    )
      .regex(/^T\d{13}$/)
      .nullable()
      .optional(),
    taxRatePercent: wholeNumber(0, 100),
  }),
  legal: vine.create({
    commerceNotes: optionalText(10_000),
    commerceNotesEn: optionalText(10_000),
    terms: optionalText(30_000),
    termsEn: optionalText(60_000),
    privacy: optionalText(30_000),
    privacyEn: optionalText(60_000),
  }),
}

export const sponsorValidator = vine.create({
  name: line(100),
  nameEn: optionalLine(100),
  link: webLink().nullable().optional(),
  tier: vine.enum(TIERS).optional(),
})

export const framingValidator = vine.create({
  fit: vine.enum(['whole', 'cropped']),
  focus: vine
    .enum(FOCUS_STEPS.flatMap((x) => FOCUS_STEPS.map((y) => `${x} ${y}`)))
    .transform((point) => point.split(' ').map(Number)),
})

export const pageValidator = vine.create({
  title: line(30),
  titleEn: optionalLine(40),
  body: paragraphs(20_000),
  bodyEn: optionalText(40_000),
  slug: code((text) => text.toLowerCase().replace(/^\/?(pages\/)?/, ''))
    .maxLength(60)
    .regex(/^[a-z\d]+(-[a-z\d]+)*$/),
  isPublished: vine.boolean().optional(),
})

export const announcementValidator = vine.create({
  title: line(),
  titleEn: optionalLine(),
  body: paragraphs(),
  bodyEn: optionalText(20_000),
  publishedAt: optionalTypedTime('start'),
})

export const questionValidator = vine.create({
  question: line(),
  questionEn: optionalLine(),
  answer: paragraphs(5000),
  answerEn: optionalText(5000),
})
