import db from '@adonisjs/lucid/services/db'
import type CatalogueEvent from '#queries/catalogue/catalogue_event'
import { findEvents } from '#queries/catalogue/event_details'
import Directory, { type Listing, type Noun } from '#services/catalogue/directory'
import { containing } from '#support/language/search'

const LONGEST_MENU = 300
const USERS_SHOWN = 10

const NAME_EN = '(select name_en from candidates where id = candidate_id)'

export function listingsMatching(
  directory: Directory,
  words: string | undefined,
  limit: number,
  offset = 0
): Promise<Listing[]> {
  const query = directory.query().orderBy(['name', 'key']).limit(limit).offset(offset)
  if (directory.noun === 'person') query.select(db.raw(`${NAME_EN} as "nameEn"`))
  if (words) query.whereRaw(...containing(`search_form(name || '|' || key)`, words))
  return directory.read(query)
}

/** What the menus of a session's form offer. A list too long for a menu is left out. */
export async function listingChoices(): Promise<Partial<Record<Noun, Listing[]>>> {
  const choices: Partial<Record<Noun, Listing[]>> = {}
  for (const directory of Directory.all) {
    const listings = await listingsMatching(directory, undefined, LONGEST_MENU + 1)
    if (listings.length <= LONGEST_MENU) choices[directory.noun] = listings
  }
  return choices
}

/** The first few events whose sessions name a listing. While there is one, it cannot be deleted. */
export function eventsNaming({ noun }: Directory, key: string): Promise<CatalogueEvent[]> {
  const tables =
    noun === 'venue' ? ['event_sessions'] : ['event_session_casts', 'event_session_headlines']
  const users = tables.map((table) => `select event_key from ${table} where ${noun}_key = :key`)
  return findEvents((trx) =>
    trx
      .from('events')
      .select('key')
      .whereRaw(`key in (${users.join(' union all ')})`, { key })
      .orderBy('key')
      .limit(USERS_SHOWN)
  )
}
