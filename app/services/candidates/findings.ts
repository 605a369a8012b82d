import { Exception } from '@adonisjs/core/exceptions'
import type { I18n } from '@adonisjs/i18n'
import Refusal from '#exceptions/refusal'

const MOST_PROBLEMS_LISTED = 100

type Details = Record<string, string | number>

export class ImportProblemsException extends Exception {
  static status = 422
  static code = 'E_IMPORT_PROBLEMS'

  constructor(readonly problems: string[]) {
    super(problems.join('\n'))
  }
}

/** What stopped an import, as sentences. Any other error is thrown on. */
export function problemsOf(error: unknown, i18n: I18n): string[] {
  if (error instanceof ImportProblemsException) return error.problems
  if (error instanceof Refusal) return [error.messageIn(i18n)]
  throw error
}

/** What an import has to say, in the reader's language. Problems stop it; warnings do not. */
export default class Findings {
  readonly warnings: string[] = []
  #problems: { row: number; text: string }[] = []

  constructor(readonly i18n: I18n) {}

  get hasProblems(): boolean {
    return this.#problems.length > 0
  }

  warn(key: string, details: Details = {}): void {
    this.warnings.push(this.i18n.t(`sheets.warnings.${key}`, details))
  }

  /** `place` is a cell, or the name of a file. */
  problem(place: Place | string, key: string, details: Details = {}): void {
    this.problemSaying(place, this.i18n.t(`sheets.problems.${key}`, details))
  }

  problemSaying(place: Place | string, message: string): void {
    const isFile = typeof place === 'string'
    const where = isFile ? place : this.i18n.t('sheets.place', place)
    this.#problems.push({ row: isFile ? Infinity : place.row, text: `${where}: ${message}` })
  }

  stopAtProblems(): void {
    if (!this.hasProblems) return
    const all = this.#problems.toSorted((a, b) => a.row - b.row || 0).map(({ text }) => text)
    const listed = all.slice(0, MOST_PROBLEMS_LISTED)
    const more = all.length - listed.length
    if (more > 0) listed.push(this.i18n.t('sheets.more_problems', { more }))
    throw new ImportProblemsException(listed)
  }
}

export type Place = { row: number; letters: string; heading: string }
