import db from '@adonisjs/lucid/services/db'
import KeyHandover from '#models/ledger/key_handover'
import Score from '#models/scoring/score'
import VotingPeriod from '#models/voting_period'
import type PublicResults from '#queries/public_results'
import Ledger from '#services/ledger/ledger'

const ENTRIES_PER_QUERY = 500

/** Every other kind of entry that `tiara-ledger/1` lacks comes after one of these. */
const SECOND_FORMAT_KINDS = ['scoring', 'division', 'judge', 'title']

/** Staff who may read the ledger get what is kept back from the public. */
export type Reader = 'public' | 'staff'

/** While anything is kept back, each entry gives way to its salted leaf hash. Roots still verify. */
const HIDDEN_LINE = `concat('{"type":"hidden","hash":"', encode(ledger_leaf(entry), 'hex'), '"}')`

/**
 * The text of `ledger.jsonl`, up to the checkpoint that is the latest as it begins. Each piece is a
 * query of its own, so a slow reader holds no connection.
 */
export async function* ledgerDownload(
  results: PublicResults,
  reader: Reader = 'public'
): AsyncGenerator<string> {
  const { period } = results
  const ledger = await Ledger.of(period.id)
  const latest = await ledger.latestCheckpoint()
  const checkpoints = latest ? await ledger.listedCheckpoints(latest).orderBy('size') : []
  const handovers = await KeyHandover.query().orderBy('id')
  const isWhole = reader === 'staff' || (await tellsNoSecret(period.id))

  yield line({
    type: 'ledger',
    format: await formatOf(period.id, latest?.size ?? 0),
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
        `select string_agg(${isWhole ? 'ledger_line(entry)' : HIDDEN_LINE}, chr(10) order by position) as lines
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

/** Asked afresh once the download's end is fixed, so that it knows of every entry up to there. */
async function tellsNoSecret(periodId: number): Promise<boolean> {
  const hasScores = await Score.findBy({ periodId })
  const period = await VotingPeriod.findOrFail(periodId)
  if (period.isCertified) return period.showsEverything
  return !hasScores && period.visibility === 'full' && !period.fanPlacesShown
}

/** The first line is not signed, so a ledger can change format as it grows. */
async function formatOf(periodId: number, size: number): Promise<string> {
  const newer = await db
    .from('ledger_entries')
    .select('position')
    .where('period_id', periodId)
    .whereNull('receipt')
    .whereIn('kind', SECOND_FORMAT_KINDS)
    .where('position', '<', size)
    .first()
  return newer ? 'tiara-ledger/2' : 'tiara-ledger/1'
}

function line(record: object): string {
  return `${JSON.stringify(record)}\n`
}
