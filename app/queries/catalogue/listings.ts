import Directory, { type Listing, type Noun } from '#services/catalogue/directory'
import { containing } from '#support/language/search'

const LONGEST_MENU = 300

export function listingsMatching(
  directory: Directory,
  words: string | undefined,
  limit: number,
  offset = 0
): Promise<Listing[]> {
  const query = directory.query().orderBy(['name', 'key']).limit(limit).offset(offset)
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
