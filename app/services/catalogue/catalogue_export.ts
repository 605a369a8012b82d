import { activeEntries } from '#queries/catalogue/active_entries'
import { findEvents } from '#queries/catalogue/event_details'
import Directory from '#services/catalogue/directory'
import { LARGEST_FILE_BYTES, writtenOut } from '#services/catalogue/documents'
import { inBatches } from '#support/database/batches'

const BATCH_SIZE = 500
const PIECE_LENGTH = 256 * 1024

/** What an import would fill in. Written out, it makes an export larger than its source. */
const DEFAULTS = /,"(allDay":false|displayOrder":0|(headlines|casts)":\[\])(?=[,}])/g

/** More than the brackets and the names of the lists take. */
const FRAME_BYTES = 100

const LISTS = [...Directory.all.map(({ table }) => table), 'events']

type Item = { list: string; json: string }

/**
 * The whole catalogue as a file that imports again, drafts included, in pieces of whole lines.
 * No transaction stays open while a slow reader takes a piece.
 */
export function exportCatalogue(): AsyncGenerator<string> {
  return fileOf(items())
}

/** The same as several files that are each small enough to import, to be imported in this order. */
export async function* exportInParts(
  mostBytes = LARGEST_FILE_BYTES
): AsyncGenerator<AsyncGenerator<string>> {
  let part: Item[] = []
  let bytes = FRAME_BYTES
  for await (const item of items()) {
    const size = Buffer.byteLength(`${item.json},\n`)
    if (part.length > 0 && bytes + size > mostBytes) {
      yield fileOf(part)
      part = []
      bytes = FRAME_BYTES
    }
    part.push(item)
    bytes += size
  }
  yield fileOf(part)
}

/** One item a line: easy to compare, and half the size of an indented file, which has a limit. */
async function* fileOf(content: AsyncIterable<Item> | Item[]): AsyncGenerator<string> {
  let at = 0
  let text = `{"${LISTS[at]}": [`
  let comma = ''
  const advanceTo = (list: string) => {
    for (; LISTS[at] !== list; comma = '') text += `\n],\n"${LISTS[++at]}": [`
  }

  for await (const { list, json } of content) {
    advanceTo(list)
    text += `${comma}\n`
    if (text.length > PIECE_LENGTH) {
      yield text
      text = ''
    }
    text += json
    comma = ','
  }
  advanceTo('events')
  yield `${text}\n]}\n`
}

async function* items(): AsyncGenerator<Item> {
  const itemOf = (list: string, document: object) => ({
    list,
    json: writtenOut(document).replace(DEFAULTS, ''),
  })
  for (const directory of Directory.all) {
    for (const listing of await listingsOf(directory)) yield itemOf(directory.table, listing)
  }
  for await (const event of inBatches(BATCH_SIZE, eventsAfter)) yield itemOf('events', event)
}

/** A link to a candidate is written as her number in the active period, if she has one. */
async function listingsOf(directory: Directory): Promise<object[]> {
  const listings = await directory.read(directory.query().orderBy('key'))
  const entries = await activeEntries()
  const numbers = new Map(entries.map(({ candidateId, number }) => [candidateId, number]))
  return listings.map(({ candidateId, ...listing }) => ({
    ...listing,
    entryNumber: numbers.get(candidateId!),
  }))
}

async function eventsAfter({ key } = { key: '' }): Promise<{ key: string }[]> {
  const events = await findEvents((trx) =>
    trx.from('events').select('key').where('key', '>', key).orderBy('key').limit(BATCH_SIZE)
  )
  return events.map(({ document }) => document)
}
