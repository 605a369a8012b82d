/**
 * Text as every search compares it: without width, letter case, spacing or kana type. PostgreSQL's
 * `search_form(text)` is its twin. Put both sides of a comparison through the same one, since the
 * two may know different editions of Unicode.
 */
export function searchForm(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s・]/g, '')
    .replace(/[ァ-ヶヽヾ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60))
}

/** Forms of one character that registers and keyboards swap, and the common form of each. */
const VARIANTS = [
  '髙高',
  '﨑崎',
  '嵜崎',
  '𠮷吉',
  '邊辺',
  '邉辺',
  '齋斉',
  '齊斉',
  '斎斉',
  '澤沢',
  '濱浜',
  '廣広',
  '櫻桜',
  '眞真',
]
const COMMON_FORMS = new Map(VARIANTS.map((pair) => [...pair] as [string, string]))

/** The search form, in which 髙﨑 is also 高崎. It has no twin in PostgreSQL. */
export function looseForm(text: string): string {
  return [...searchForm(text)].map((letter) => COMMON_FORMS.get(letter) ?? letter).join('')
}

/** What was typed into a search box, as words that must all be found. */
export function searchWords(typed = ''): string[] {
  return typed.match(/\S+/g) ?? []
}

/** For `whereRaw`: every typed word is in `searched`, which is SQL for text in search form. */
export function containing(searched: string, typed?: string): [sql: string, words: string[]] {
  const words = searchWords(typed)
  return [words.map(() => `strpos(${searched}, search_form(?)) > 0`).join(' and ') || 'true', words]
}

/**
 * A regular expression for PostgreSQL's `~*` that finds the word in NFKC text. It is for long text
 * with no stored search form, where `search_form` would be slow.
 */
export function searchPattern(word: string): string {
  const eitherKana = (kana: string) => `[${kana}${String.fromCharCode(kana.charCodeAt(0) + 0x60)}]`
  return [...searchForm(word)]
    .map((letter) => letter.replace(/[!-/:-@[-`{-~]/, '\\$&').replace(/[ぁ-ゖゝゞ]/, eitherKana))
    .join('[\\s・]*')
}
