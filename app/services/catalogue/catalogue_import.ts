import vine, { errors as vineErrors } from '@vinejs/vine'
import type { I18n } from '@adonisjs/i18n'
import Refusal from '#exceptions/refusal'
import type { Actor } from '#models/change'
import { activeEntries } from '#queries/catalogue/active_entries'
import CatalogueEdit, { type Saved } from '#services/catalogue/catalogue_edit'
import Directory, { type Listing } from '#services/catalogue/directory'
import {
  LARGEST_FILE_BYTES,
  LARGEST_FILE_MB,
  type EventDocument,
  type PartList,
} from '#services/catalogue/documents'
import EventWriter, { IdTakenException } from '#services/catalogue/event_writer'
import ImportReporter, {
  type ImportReport,
  type UnknownField,
} from '#services/catalogue/import_report'
import { parseJsonFile } from '#services/catalogue/json_file'
import { readEvent, readListing, readOutline } from '#validators/catalogue/documents'
import type { Context, Reader } from '#validators/catalogue/documents'
import { filledPositions, isBlank } from '#validators/catalogue/fields'

const BATCH_SIZE = 500

/** Kept for each list of one row. */
const MOST_UNKNOWN_FIELDS = 20

type Options = {
  by: Actor
  i18n: I18n
  isDryRun?: boolean
  /** The digest of the removals that a preview showed. If it is given, no others are saved. */
  shownRemovals?: string
}

/** `item` is the row as the file has it. */
type Placed<T> = { path: string; item: unknown; document: T; unknown: UnknownField[] }

/** Reads a catalogue file into the database: all of it or, given one problem, none. */
export default class CatalogueImport {
  #reporter: ImportReporter
  #context: Context

  constructor(private options: Options) {
    this.#reporter = new ImportReporter(options.i18n)
    this.#context = { i18n: options.i18n }
  }

  static requireSize(bytes: number): void {
    if (bytes <= LARGEST_FILE_BYTES) return
    throw new Refusal('catalogue.refusals.too_large', { megabytes: LARGEST_FILE_MB }).at('file')
  }

  async run(bytes: Uint8Array): Promise<ImportReport> {
    CatalogueImport.requireSize(bytes.length)
    const json = parseJsonFile(bytes)
    const outline = await this.#read(readOutline, vine.helpers.isObject(json) ? json : {}, '')
    if (!outline) return this.#reporter.report()
    const file = outline.document
    for (const field of outline.unknown) this.#reporter.noteUnknown(field)
    if (Object.keys(file).length === 0) throw new Refusal('catalogue.refusals.no_lists').at('file')

    return CatalogueEdit.run(this.options.by, async (edit) => {
      this.#context.known = await Directory.knownKeys(edit.trx)
      for (const directory of Directory.all) {
        await this.#importListings(edit, directory, file[directory.table])
      }
      await this.#importEvents(edit, file.events)

      const report = this.#reporter.report()
      if (this.#maySave(report)) return { ...report, isSaved: true }
      await edit.trx.rollback()
      return report
    })
  }

  #maySave({ problems, removals }: ImportReport): boolean {
    const { isDryRun, shownRemovals = removals.digest } = this.options
    const isAgreed = removals.total === 0 || shownRemovals === removals.digest
    return problems.length === 0 && !isDryRun && isAgreed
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
      if (this.#reporter.hasProblems) continue
      const listings = noun === 'person' ? await this.#linked(edit, batch) : documentsOf(batch)
      this.#noteSaved(table, batch, await directory.save(edit, listings))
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
        this.#reporter.note('warnings', `${path}.entryNumber`, 'no_candidate', { entryNumber })
      }
      return { ...person, candidateId: candidateId ?? stored.get(person.key)?.candidateId }
    })
  }

  async #importEvents(edit: CatalogueEdit, items?: unknown[]): Promise<void> {
    let analysedAt = BATCH_SIZE / 4
    for await (const batch of this.#batches('events', readEvent, items)) {
      for (const event of batch) this.#noteRepeatedParts(event)
      if (this.#reporter.hasProblems) continue
      await this.#saveEvents(edit, batch)

      // Plans made while the tables were small would scan them whole for every later row.
      const { created } = this.#reporter.counts.events ?? {}
      if (created >= analysedAt * 4) {
        await edit.analyse()
        analysedAt = created
      }
    }
    if (this.#reporter.counts.events?.created > analysedAt * 1.1) await edit.analyse()
  }

  async #saveEvents(edit: CatalogueEdit, batch: Placed<EventDocument>[]): Promise<void> {
    try {
      this.#noteSaved('events', batch, await new EventWriter(edit).save(documentsOf(batch)))
    } catch (error) {
      if (!(error instanceof IdTakenException)) throw error
      const { eventKey, part } = error
      const event = batch.find(({ document }) => document.key === eventKey)!
      const index = part && event.document[part.list]!.findIndex(({ key }) => key === part.key)
      this.#reporter.add('problems', {
        path: `${part ? partPath(event, part.list, index!) : event.path}.key`,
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
      if (this.#reporter.isFull) return
      const placed = isBlank(item) ? undefined : await this.#read(read, item, `${list}[${index}]`)
      if (!placed) continue

      const first = seen.get(placed.document.key)
      if (first) this.#noteRepeat(placed.document.key, placed.path, first)
      else seen.set(placed.document.key, placed.path)
      if (batch.push(placed) < BATCH_SIZE) continue
      yield batch
      batch = []
    }
    if (batch.length > 0) yield batch
  }

  async #read<T>(read: Reader<T>, item: unknown, path: string): Promise<Placed<T> | undefined> {
    const unknown: UnknownField[] = []
    const noteUnknownField = (inner: string, name: string, fields: string[]) => {
      const holder = inner.split('.')[0]
      const alike = unknown.filter((field) => field.holder === holder)
      if (alike.length >= MOST_UNKNOWN_FIELDS || alike.some((field) => field.name === name)) return
      unknown.push({ path: joinPath(path, inner, name.slice(0, 100)), name, holder, fields })
    }
    try {
      return {
        path,
        item,
        unknown,
        document: await read(item, { ...this.#context, noteUnknownField }),
      }
    } catch (error) {
      if (!(error instanceof vineErrors.E_VALIDATION_ERROR)) throw error
      for (const { field, message } of error.messages) {
        this.#reporter.add('problems', { path: joinPath(path, field), message })
      }
      for (const field of unknown) this.#reporter.noteUnknown(field)
    }
  }

  #noteRepeatedParts(event: Placed<EventDocument>): void {
    for (const list of ['sessions', 'timeline'] as const) {
      const keys = (event.document[list] ?? []).map(({ key }) => key)
      keys.forEach((key, at) => {
        const first = keys.indexOf(key)
        if (first < at)
          this.#noteRepeat(key, partPath(event, list, at), partPath(event, list, first))
      })
    }
  }

  #noteRepeat(key: string, path: string, first: string): void {
    this.#reporter.note('problems', `${path}.key`, 'repeated', { key, first })
  }

  #noteSaved(list: string, batch: Placed<unknown>[], saved: Saved[]): void {
    saved.forEach((row, at) => this.#reporter.noteSaved(list, row, batch[at].unknown))
  }
}

/** A document has no blank rows, but a path counts those of the file. */
function partPath({ path, item }: Placed<EventDocument>, list: PartList, index: number): string {
  return `${path}.${list}[${filledPositions(item as object, list)[index]}]`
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
