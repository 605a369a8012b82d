import db from '@adonisjs/lucid/services/db'
import KeyHandover from '#models/ledger/key_handover'
import type PublicResults from '#queries/public_results'
import Ledger from '#services/ledger/ledger'

const ENTRIES_PER_QUERY = 500

/** While totals are hidden, each entry gives way to its salted leaf hash. Roots still verify. */
const HIDDEN_LINE = `concat('{"type":"hidden","hash":"', encode(ledger_leaf(entry), 'hex'), '"}')`

/**
 * The text of `ledger.jsonl`, up to the checkpoint that is the latest as it begins. Each piece is a
 * query of its own, so a slow reader holds no connection.
 */
export async function* ledgerDownload(results: PublicResults): AsyncGenerator<string> {
  const { period, showsVotes } = results
  const ledger = await Ledger.of(period.id)
  const latest = await ledger.latestCheckpoint()
  const checkpoints = latest ? await ledger.listedCheckpoints(latest).orderBy('size') : []
  const handovers = await KeyHandover.query().orderBy('id')

  yield line({
    type: 'ledger',
    format: 'tiara-ledger/1',
    ledger: ledger.name,
    name: period.name,
    order: results.all.map(({ candidate }) => candidate.id),
  })
  for (const { fromKey, toKey, signature } of handovers) {
    yield line({ type: 'handover', from: fromKey, to: toKey, signature })
  }

  let start = 0
  for (const checkpoint of checkpoints) {
    while (start < checkpoint.size) {
      const end = Math.min(start + ENTRIES_PER_QUERY, checkpoint.size)
      const { rows } = await db.rawQuery(
        `select string_agg(${showsVotes ? 'ledger_line(entry)' : HIDDEN_LINE}, chr(10) order by position) as lines
         from ledger_entries entry where period_id = ? and position >= ? and position < ?`,
        [period.id, start, end]
      )
      yield `${rows[0].lines ?? ''}\n`
      start = end
    }
    yield line(checkpoint.published(ledger.name))
  }
  yield line({ type: 'end' })
}

function line(record: object): string {
  return `${JSON.stringify(record)}\n`
}
