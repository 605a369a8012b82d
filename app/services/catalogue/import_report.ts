import { createHash } from 'node:crypto'
import type { I18n } from '@adonisjs/i18n'
import type { Outcome, Saved } from '#services/catalogue/catalogue_edit'
import { removalsIn, type Removal } from '#services/catalogue/removals'

const MOST_REMARKS = 50
const MOST_REMOVALS = 500

/** `path` is a place in the file, such as `events[2].sessions[0].startAt`. */
type Remark = { path: string; message: string }

/** A field that the format lacks. `holder` is as in `Removal`, and `fields` are those that it has there. */
export type UnknownField = { path: string; name: string; holder: string; fields: string[] }

export type ImportReport = {
  isSaved: boolean
  counts: Record<string, Record<Outcome, number>>
  problems: Remark[]
  warnings: Remark[]
  /** `rows` are the first of them, each placed by keys. `digest` stands for them all. */
  removals: { total: number; rows: { path: string; value: string }[]; digest: string }
}

/** Collects what an import has to say. */
export default class ImportReporter {
  readonly counts: ImportReport['counts'] = {}
  #remarks: Pick<ImportReport, 'problems' | 'warnings'> = { problems: [], warnings: [] }
  #removals: Omit<ImportReport['removals'], 'digest'> = { total: 0, rows: [] }
  #digest = createHash('sha256')
  #unknownNames = new Set<string>()

  constructor(private i18n: I18n) {}

  get hasProblems(): boolean {
    return this.#remarks.problems.length > 0
  }

  get isFull(): boolean {
    return this.#remarks.problems.length >= MOST_REMARKS
  }

  report(): ImportReport {
    const digest = this.#digest.copy().digest('base64url')
    return {
      isSaved: false,
      counts: this.counts,
      ...this.#remarks,
      removals: { ...this.#removals, digest },
    }
  }

  add(kind: 'problems' | 'warnings', remark: Remark): void {
    if (this.#remarks[kind].length < MOST_REMARKS) this.#remarks[kind].push(remark)
  }

  note(kind: 'problems' | 'warnings', path: string, problem: string, details?: object): void {
    this.add(kind, { path, message: this.i18n.t(`catalogue.problems.${problem}`, details) })
  }

  noteUnknown({ path, name, fields }: UnknownField): void {
    if (this.#unknownNames.has(name) || this.#unknownNames.size >= MOST_REMARKS) return
    this.#unknownNames.add(name)
    this.note('warnings', path, 'unknown_field', { fields: fields.join(', ') })
  }

  /** An unknown field beside a value that goes may be that value's name misspelt, so it is a problem. */
  noteSaved(list: string, saved: Saved, unknown: UnknownField[]): void {
    const counts = (this.counts[list] ??= { created: 0, updated: 0, unchanged: 0 })
    counts[saved.outcome]++
    const removals = saved.outcome === 'updated' ? removalsIn(saved) : []
    for (const removal of removals) this.#noteRemoval(`${list}[${saved.key}]`, removal)

    for (const field of unknown) {
      const lost = removals.find(({ holder }) => holder === field.holder)
      if (!lost) this.noteUnknown(field)
      else {
        const details = { place: lost.place, value: lost.value, fields: field.fields.join(', ') }
        this.note('problems', field.path, 'misspelt_field', details)
      }
    }
  }

  #noteRemoval(row: string, { place, value }: Removal): void {
    const removal = { path: `${row}.${place}`, value }
    this.#digest.update(JSON.stringify(removal))
    if (this.#removals.total++ < MOST_REMOVALS) this.#removals.rows.push(removal)
  }
}
