import vine, { errors as vineErrors } from '@vinejs/vine'
import type { I18n } from '@adonisjs/i18n'
import Refusal from '#exceptions/refusal'
import type { Actor } from '#models/change'
import { activeEntries } from '#queries/catalogue/active_entries'
import CatalogueEdit, { type Outcome } from '#services/catalogue/catalogue_edit'
import Directory, { type Listing } from '#services/catalogue/directory'
import {
  LARGEST_FILE_BYTES,
  LARGEST_FILE_MB,
  type EventDocument,
} from '#services/catalogue/documents'
import EventWriter, { IdTakenException } from '#services/catalogue/event_writer'
import { decoded } from '#support/language/decoding'
import { readEvent, readListing, readOutline } from '#validators/catalogue/documents'
import type { Context, Reader } from '#validators/catalogue/documents'
import { isBlank } from '#validators/catalogue/fields'

const BATCH_SIZE = 500
const MOST_REMARKS = 50

/** `path` is a place in the file, such as `events[2].sessions[0].startAt`. */
type Remark = { path: string; message: string }

export type ImportReport = {
  isSaved: boolean
  counts: Record<string, Record<Outcome, number>>
  problems: Remark[]
  warnings: Remark[]
}

type Placed<T> = { path: string; document: T }

/** Reads a catalogue file into the database: all of it or, given one problem, none. */
export default class CatalogueImport {
  #report: ImportReport = { isSaved: false, counts: {}, problems: [], warnings: [] }
  #unknownFields = new Set<string>()
  #context: Context

  constructor(private options: { by: Actor; i18n: I18n; isDryRun?: boolean }) {
    this.#context = { i18n: options.i18n }
  }

  static requireSize(bytes: number): void {
    if (bytes <= LARGEST_FILE_BYTES) return
    throw new Refusal('catalogue.refusals.too_large', { megabytes: LARGEST_FILE_MB }).at('file')
  }

  async run(bytes: Uint8Array): Promise<ImportReport> {
    CatalogueImport.requireSize(bytes.length)
    const json = parse(bytes)
    const file = vine.helpers.isObject(json) ? await this.#read(readOutline, json, '') : {}
    if (!file) return this.#report
    if (Object.keys(file).length === 0) throw new Refusal('catalogue.refusals.no_lists').at('file')

    await CatalogueEdit.run(this.options.by, async (edit) => {
      this.#context.known = await Directory.knownKeys(edit.trx)
      for (const directory of Directory.all) {
        await this.#importListings(edit, directory, file[directory.table])
      }
      await this.#importEvents(edit, file.events)

      this.#report.isSaved = this.#report.problems.length === 0 && !this.options.isDryRun
      if (!this.#report.isSaved) await edit.trx.rollback()
    })
    return this.#report
  }

  async #importListings(
    edit: CatalogueEdit,
    directory: Directory,
    items?: unknown[]
  ): Promise<void> {
    const { table, noun } = directory
    // A listing with a problem of its own still counts as known, or each use of it would be one too.
    const known = this.#context.known!.get(noun)!
    for (const item of items ?? []) known.add((item as Listing | undefined)?.key as string)

    for await (const batch of this.#batches(table, readListing[noun], items)) {
      for (const { document } of batch) known.add(document.key)
      if (this.#report.problems.length > 0) continue
      const listings = noun === 'person' ? await this.#linked(edit, batch) : documentsOf(batch)
      this.#count(table, await directory.save(edit, listings))
    }
  }

  /** A number that finds no candidate, like no number at all, keeps the link that she has. */
  async #linked(
    { trx }: CatalogueEdit,
    people: Placed<Listing & { entryNumber?: number }>[]
  ): Promise<Listing[]> {
    const stored = await Directory.people.find(
      people.map(({ document }) => document.key),
      trx
    )
    const entries = await activeEntries(trx)
    const candidateIds = new Map(entries.map(({ number, candidateId }) => [number, candidateId]))

    return people.map(({ path, document: { entryNumber, ...person } }) => {
      const candidateId = candidateIds.get(entryNumber!)
      if (entryNumber !== undefined && !candidateId) {
        this.#note('warnings', `${path}.entryNumber`, 'no_candidate', { entryNumber })
      }
      return { ...person, candidateId: candidateId ?? stored.get(person.key)?.candidateId }
    })
  }

  async #importEvents(edit: CatalogueEdit, items?: unknown[]): Promise<void> {
    let analysedAt = BATCH_SIZE / 4
    for await (const batch of this.#batches('events', readEvent, items)) {
      for (const event of batch) this.#noteRepeatedParts(event)
      if (this.#report.problems.length > 0) continue
      await this.#saveEvents(edit, batch)

      // Plans made while the tables were small would scan them whole for every later row.
      const { created } = this.#report.counts.events ?? {}
      if (created >= analysedAt * 4) {
        await edit.analyse()
        analysedAt = created
      }
    }
    if (this.#report.counts.events?.created > analysedAt * 1.1) await edit.analyse()
  }

  async #saveEvents(edit: CatalogueEdit, batch: Placed<EventDocument>[]): Promise<void> {
    try {
      this.#count('events', await new EventWriter(edit).save(documentsOf(batch)))
    } catch (error) {
      if (!(error instanceof IdTakenException)) throw error
      const { eventKey, part } = error
      const { path, document } = batch.find((placed) => placed.document.key === eventKey)!
      const index = part && document[part.list]!.findIndex(({ key }) => key === part.key)
      this.#report.problems.push({
        path: `${path}${part ? `.${part.list}[${index}]` : ''}.key`,
        message: error.messageIn(this.options.i18n),
      })
    }
  }

  async *#batches<T extends { key: string }>(
    list: string,
    read: Reader<T>,
    items: unknown[] = []
  ): AsyncGenerator<Placed<T>[]> {
    const seen = new Map<string, string>()
    let batch: Placed<T>[] = []
    for (const [index, item] of items.entries()) {
      if (this.#report.problems.length >= MOST_REMARKS) return
      const path = `${list}[${index}]`
      const document = isBlank(item) ? undefined : await this.#read(read, item, path)
      if (!document) continue

      this.#noteRepeat(seen, document.key, path)
      if (batch.push({ path, document }) < BATCH_SIZE) continue
      yield batch
      batch = []
    }
    if (batch.length > 0) yield batch
  }

  async #read<T>(read: Reader<T>, input: unknown, path: string): Promise<T | undefined> {
    const noteUnknownField = (inner: string, name: string) => {
      if (this.#unknownFields.has(name) || this.#unknownFields.size >= MOST_REMARKS) return
      this.#unknownFields.add(name)
      this.#note('warnings', joinPath(path, inner, name.slice(0, 100)), 'unknown_field')
    }
    try {
      return await read(input, { ...this.#context, noteUnknownField })
    } catch (error) {
      if (!(error instanceof vineErrors.E_VALIDATION_ERROR)) throw error
      for (const { field, message } of error.messages.slice(0, MOST_REMARKS)) {
        this.#report.problems.push({ path: joinPath(path, field), message })
      }
    }
  }

  #noteRepeatedParts({ path, document }: Placed<EventDocument>): void {
    for (const list of ['sessions', 'timeline'] as const) {
      const seen = new Map<string, string>()
      document[list]?.forEach(({ key }, at) =>
        this.#noteRepeat(seen, key, `${path}.${list}[${at}]`)
      )
    }
  }

  #noteRepeat(seen: Map<string, string>, key: string, path: string): void {
    const first = seen.get(key)
    if (first) this.#note('problems', `${path}.key`, 'repeated', { key, first })
    else seen.set(key, path)
  }

  #note(kind: 'problems' | 'warnings', path: string, problem: string, details?: object): void {
    if (this.#report[kind].length >= MOST_REMARKS) return
    const message = this.options.i18n.t(`catalogue.problems.${problem}`, details)
    this.#report[kind].push({ path, message })
  }

  #count(list: string, outcomes: Outcome[]): void {
    const counts = (this.#report.counts[list] ??= { created: 0, updated: 0, unchanged: 0 })
    for (const outcome of outcomes) counts[outcome]++
  }
}

function parse(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(decoded(bytes))
  } catch (error) {
    const cause = (error as Error).message.replace(/\p{Cc}/gu, ' ')
    throw new Refusal('catalogue.refusals.not_json', { cause }).at('file')
  }
}

function joinPath(...steps: (string | number)[]): string {
  return steps
    .filter((step) => step !== '')
    .join('.')
    .replace(/\.(\d+)(?=\.|$)/g, '[$1]')
}

function documentsOf<T>(batch: Placed<T>[]): T[] {
  return batch.map(({ document }) => document)
}
