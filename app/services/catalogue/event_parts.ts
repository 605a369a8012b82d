import NotFoundException from '#exceptions/not_found_exception'
import type CatalogueEvent from '#queries/catalogue/catalogue_event'
import { keyTaken, type default as CatalogueEdit } from '#services/catalogue/catalogue_edit'
import type { PartList } from '#services/catalogue/documents'
import EventWriter from '#services/catalogue/event_writer'

type Part = { key: string }

/** The sessions or the timeline items of an event. To change them, load it within the edit. */
export default class EventParts {
  #all: Part[]

  constructor(
    readonly event: CatalogueEvent,
    readonly list: PartList
  ) {
    this.#all = event.document[list]
  }

  /** What a new one begins as. Sessions of one event mostly share their venue and cast. */
  get suggestion(): object {
    const stem = this.list === 'sessions' ? 'session' : 'item'
    let number = this.#all.length + 1
    while (this.#find(`${stem}-${number}`)) number++
    const { venueKey, headlines, casts } = this.event.document.sessions.at(-1) ?? {}
    return { key: `${stem}-${number}`, venueKey, headlines, casts }
  }

  findOrFail(key: string): Part {
    const part = this.#find(key)
    if (!part) throw new NotFoundException()
    return part
  }

  async add(edit: CatalogueEdit, part: Part): Promise<void> {
    if (this.#find(part.key)) throw keyTaken(part.key)
    await this.#save(edit, [...this.#all, part])
  }

  replace(edit: CatalogueEdit, part: Part): Promise<void> {
    return this.#save(edit, [...this.#without(part.key), part])
  }

  remove(edit: CatalogueEdit, key: string): Promise<void> {
    return this.#save(edit, this.#without(key))
  }

  #find(key: string): Part | undefined {
    return this.#all.find((part) => part.key === key)
  }

  #without(key: string): Part[] {
    return this.#all.toSpliced(this.#all.indexOf(this.findOrFail(key)), 1)
  }

  async #save(edit: CatalogueEdit, parts: Part[]): Promise<void> {
    await new EventWriter(edit).save([{ ...this.event.fields, [this.list]: parts }])
  }
}
