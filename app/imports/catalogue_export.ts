import Directory from '#models/catalogue/directory'
import { writtenOut } from '#models/catalogue/documents'
import { activeEntries } from '#queries/catalogue/active_entries'
import { findEvents } from '#queries/catalogue/event_details'

const BATCH_SIZE = 500

/**
 * The whole catalogue as a file that imports again, drafts included, in pieces of whole lines.
 * No transaction stays open while a slow reader takes a piece.
 */
export async function* exportCatalogue(): AsyncGenerator<string> {
  yield '{\n'
  for (const directory of Directory.all) {
    yield `  "${directory.table}": [\n`
    const listings = await listingsOf(directory)
    if (listings.length > 0) yield `${items(listings)}\n`
    yield '  ],\n'
  }

  yield '  "events": [\n'
  let batch = await eventsAfter('')
  while (batch.length > 0) {
    const next = await eventsAfter(batch.at(-1)!.key)
    yield `${items(batch)}${next.length > 0 ? ',' : ''}\n`
    batch = next
  }
  yield '  ]\n}\n'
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

async function eventsAfter(key: string): Promise<{ key: string }[]> {
  const events = await findEvents((trx) =>
    trx.from('events').select('key').where('key', '>', key).orderBy('key').limit(BATCH_SIZE)
  )
  return events.map(({ document }) => document)
}

/** One item a line: easy to compare, and half the size of an indented file, which has a limit. */
function items(documents: object[]): string {
  return documents.map((document) => `    ${writtenOut(document)}`).join(',\n')
}
