import i18nManager from '@adonisjs/i18n/services/main'
import { PROFILE_FIELDS } from '#models/candidate_profile'
import type CustomField from '#models/custom_field'
import { networkNamed, plainHeading, type Network } from '#services/candidates/social_links'
import { localized } from '#support/language/locale'

/** Besides these, each custom field has two. */
export const COLUMNS = (['number', ...PROFILE_FIELDS, 'displayOrder', 'division'] as const).filter(
  (column) => column !== 'customValues'
)

export type Column = (typeof COLUMNS)[number]

export const LIST_COLUMNS: Column[] = [
  'hobbies',
  'hobbiesEn',
  'achievements',
  'achievementsEn',
  'socialLinks',
]

/** Besides each column's label in either language, and its name in the code. */
const OTHER_HEADINGS: Partial<Record<Column, string>> = {
  number:
    'No, #, №, Entry, Entry No, Candidate number, 番号, エントリーNo, エントリーナンバー, 候補者番号',
  name: 'Display name, Full name, Candidate name, 名前, お名前, 氏名, 候補者名',
  reading: 'Furigana, Kana, フリガナ, よみがな, 読み仮名, 読み, よみ',
  nameEn: 'English name, Latin name, Romaji, ローマ字, 英語名',
  hometown: 'Birthplace, From, Prefecture, 出身',
  age: '年令',
  occupation: 'Job, Profession',
  hobbies: 'Hobbies, Hobby, Skills, Special skills, 趣味, 特技',
  achievements: 'Achievements, Qualifications, Awards, 資格, 実績, 大会実績',
  motto: 'モットー',
  dream: 'Dreams, Goal, 将来の夢, 夢・目標',
  message: 'PR message, PR, メッセージ, 自己PR',
  socialLinks: 'Links, SNS, SNS URL, Social media, SNSアカウント, リンク',
  division: 'Block, ブロック名',
  videoUrl: 'Video, Video link, Movie, 動画, 動画リンク, PR動画, 紹介動画, YouTube動画',
  photoCredit: 'Photo credits, Photographer, Credit, 撮影, 撮影者, クレジット, フォトクレジット',
  displayOrder: 'Order, Sort order, 表示順序, 並び順',
}

/** A line that begins with this is one item, whatever it holds. */
const BULLET = '・'

let byHeading: Map<string, Column> | undefined

export function columnHeaded(heading: string): Column | undefined {
  byHeading ??= new Map(
    COLUMNS.flatMap((column) =>
      headingsOf(column).map((it) => [comparableHeading(it), column] as const)
    )
  )
  return byHeading.get(comparableHeading(heading)) ?? (networkHeaded(heading) && 'socialLinks')
}

/** A column headed with one network's name takes handles too. */
export function networkHeaded(heading: string): Network | undefined {
  return networkNamed(comparableHeading(heading))
}

export function headingOf(column: Column, locale: string): string {
  return i18nManager.locale(locale).t(`candidate_fields.${column}`)
}

/** The heading of each custom field's column and of its English twin's, by their keys. */
export function customColumnsOf(fields: CustomField[], locale: string): Map<string, string> {
  const i18n = i18nManager.locale(locale)
  return new Map(
    fields.flatMap((field) => {
      const label = localized(field, 'name', locale)
      const headings = [label, i18n.t('profile_extras.in_english', { label })]
      return field.keys.map((key, at) => [key, headings[at]] as const)
    })
  )
}

/** Those keys by their headings in either language, in `comparableHeading` form. */
export function customHeadingsOf(fields: CustomField[]): Map<string, string> {
  const columns = ['ja', 'en'].flatMap((locale) => [...customColumnsOf(fields, locale)])
  return new Map(columns.map(([key, heading]) => [comparableHeading(heading), key]))
}

export function splitList(cell: string): string[] {
  return cell
    .split(/[\r\n]/)
    .map((line) => line.trim())
    .flatMap((line) => (line.startsWith(BULLET) ? [line.slice(1)] : line.split(/[、､]/)))
    .filter((item) => item.trim())
}

export function joinList(items: string[]): string {
  const needsBullets = items.some((item) => item.startsWith(BULLET) || /[、､]/.test(item))
  return items.map((item) => (needsBullets ? BULLET + item : item)).join('\n')
}

function headingsOf(column: Column): string[] {
  const own = [column, headingOf(column, 'ja'), headingOf(column, 'en')]
  const others = OTHER_HEADINGS[column]?.split(', ') ?? []
  return [...own, ...others]
}

/** Without case, width, spacing, punctuation, or a note such as `(cm)` or `※必須`. */
export function comparableHeading(heading: string): string {
  const notes = /\((cm|m|歳|years|必須|任意|required|optional)\)|※.*|\band\b/gis
  return plainHeading(heading.slice(0, 100).normalize('NFKC').replace(notes, ''))
}
