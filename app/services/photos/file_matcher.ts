import { searchForm } from '#support/language/search'

export type Owner = { number: number; name: string; reading: string | null; nameEn: string | null }

/** Without a `number`, `basis` says why there is none. */
export type FileMatch = {
  number?: number
  basis: 'number' | 'name' | 'unknown' | 'several' | 'conflict'
}

const LEADING_NUMBER = /^(?:no\.? ?|#|entry[ _-]?|エントリー)?(\d{1,6})(?!\d)/
const ONLY_NUMBER = new RegExp(`${LEADING_NUMBER.source}番?$`)
const YEAR = /^20\d\d$/
const LONGEST_NAME = 40

/** Tells whose a photo is from its name and its folders: `07_2.jpg`, `山田花子 (1).jpg`, `No.7/IMG_1.jpg`. */
export default class FileMatcher {
  #numbers: Set<number>
  #byName = new Map<string, Set<number>>()

  constructor(owners: Owner[]) {
    this.#numbers = new Set(owners.map(({ number }) => number))
    for (const { number, name, reading, nameEn } of owners) {
      const familyNameFirst = nameEn?.split(' ').reverse().join('')
      for (const spelling of [name, reading, nameEn, familyNameFirst]) {
        const key = wordsOf(spelling ?? '').join('')
        if (key) this.#byName.set(key, (this.#byName.get(key) ?? new Set<number>()).add(number))
      }
    }
  }

  match(path: string): FileMatch {
    const [file, ...folders] = path
      .normalize('NFKC')
      .toLowerCase()
      .replace(/\.\w+$/, '')
      .split('/')
      .reverse()
    for (const part of [file, ...folders]) {
      const named = this.#namedIn(part)
      if (named.length === 0) continue
      const number = this.#numberAt(part)
      if (number !== undefined)
        return named.includes(number) ? { number, basis: 'name' } : { basis: 'conflict' }
      return named.length === 1 ? { number: named[0], basis: 'name' } : { basis: 'several' }
    }

    // In `07/1.jpg` the file's number is only its place.
    const part = [
      ...folders.filter((it) => ONLY_NUMBER.test(it) && !YEAR.test(it)),
      file,
      ...folders,
    ].find((it) => LEADING_NUMBER.test(it))
    const number = part === undefined ? undefined : this.#numberAt(part)
    return number === undefined ? { basis: 'unknown' } : { number, basis: 'number' }
  }

  #numberAt(part: string): number | undefined {
    const number = Number(LEADING_NUMBER.exec(part)?.[1])
    return this.#numbers.has(number) ? number : undefined
  }

  /** Latin names count only as whole words. Japanese has no spaces, so there the longest name wins. */
  #namedIn(part: string): number[] {
    const pieces = wordsOf(part).flatMap((word) => word.match(/\p{Script=Latin}+|./gu)!)
    const found = new Set<number>()
    for (let start = 0, covered = 0; start < pieces.length; start++) {
      for (
        let end = Math.min(pieces.length, start + LONGEST_NAME);
        end > Math.max(start, covered);
        end--
      ) {
        const numbers = this.#byName.get(pieces.slice(start, end).join(''))
        numbers?.forEach((number) => found.add(number))
        if (numbers) covered = end
      }
    }
    return [...found]
  }
}

function wordsOf(text: string): string[] {
  return (text.normalize('NFKC').match(/[\p{L}\p{M}]+/gu) ?? []).map(searchForm)
}
