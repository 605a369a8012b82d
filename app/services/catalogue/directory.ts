import string from '@adonisjs/core/helpers/string'
import db from '@adonisjs/lucid/services/db'
import NotFoundException from '#exceptions/not_found_exception'
import Refusal from '#exceptions/refusal'
import {
  keyTaken,
  withOutcome,
  type default as CatalogueEdit,
  type Saved,
} from '#services/catalogue/catalogue_edit'
import type { Transaction } from '#support/database/transaction'
import { explainingRefusals } from '#support/database/with_database_rules'

export type Listing = {
  key: string
  name: string
  imageColor?: string
  imageUrl?: string
  area?: string
  city?: string
  candidateId?: number
}

export type Noun = 'project' | 'group' | 'person' | 'venue'

export type KnownKeys = Map<Noun, Set<string>>

/** One of the four lists that sessions refer to by key: projects, groups, people and venues. */
export default class Directory {
  static readonly projects = new Directory('projects', 'project', ['name', 'imageUrl'])
  static readonly groups = new Directory('groups', 'group', ['name', 'imageColor', 'imageUrl'])
  static readonly people = new Directory('people', 'person', [
    'name',
    'imageColor',
    'imageUrl',
    'candidateId',
  ])
  static readonly venues = new Directory('venues', 'venue', ['name', 'area', 'city'])
  static readonly all = [this.projects, this.groups, this.people, this.venues]

  static async knownKeys(trx: Transaction): Promise<KnownKeys> {
    const lists = this.all.map(({ table, noun }) => `array(select key from ${table}) as "${noun}"`)
    const { rows } = await trx.rawQuery(`select ${lists}`)
    return new Map(this.all.map(({ noun }) => [noun, new Set(rows[0][noun])]))
  }

  private constructor(
    readonly table: 'projects' | 'groups' | 'people' | 'venues',
    readonly noun: Noun,
    readonly fields: (keyof Listing)[]
  ) {}

  /** Narrow it and pass it to `read`. */
  query(trx?: Transaction) {
    const columns = this.fields.map((field) => `${string.snakeCase(field)} as ${field}`)
    return (trx ?? db).from(this.table).select('key', ...columns)
  }

  async read(query: PromiseLike<object[]>): Promise<Listing[]> {
    const rows = await query
    const filled = (row: object) => Object.entries(row).filter(([, value]) => value !== null)
    return rows.map((row) => Object.fromEntries(filled(row)) as Listing)
  }

  async find(keys: string[], trx?: Transaction): Promise<Map<string, Listing>> {
    const listings = await this.read(this.query(trx).whereRaw('key = any(?)', [keys]))
    return new Map(listings.map((listing) => [listing.key, listing]))
  }

  async findOrFail(key: string, trx?: Transaction): Promise<Listing> {
    const found = await this.find([key], trx)
    if (!found.has(key)) throw new NotFoundException()
    return found.get(key)!
  }

  async save(edit: CatalogueEdit, listings: Listing[]): Promise<Saved[]> {
    const stored = await this.find(
      listings.map(({ key }) => key),
      edit.trx
    )
    const all = listings.map((after) =>
      withOutcome({ key: after.key, before: stored.get(after.key), after })
    )
    const changed = all.filter(({ outcome }) => outcome !== 'unchanged')

    await edit.upsert(
      this.table,
      changed.map(({ after }) => after),
      this.fields
    )
    await edit.log(this.noun, this.table, changed)
    if (this.noun === 'venue') {
      // A calendar entry shows its venue, and programs take a change only with a higher revision.
      await edit.trx
        .from('event_sessions')
        .whereRaw('venue_key = any(?)', [changed.map(({ key }) => key)])
        .increment('revision', 1)
    }
    return all
  }

  /** Unlike `save`, it never overwrites. */
  async add(edit: CatalogueEdit, listing: Listing): Promise<void> {
    const stored = await this.find([listing.key], edit.trx)
    if (stored.size > 0) throw keyTaken(listing.key)
    await this.save(edit, [listing])
  }

  async delete(edit: CatalogueEdit, key: string): Promise<void> {
    const before = await this.findOrFail(key, edit.trx)
    await explainingRefusals(
      () => new Refusal('catalogue.refusals.in_use', { name: before.name }),
      async () => edit.trx.from(this.table).where('key', key).delete()
    )
    await edit.log(this.noun, this.table, [{ key, before }])
  }
}
