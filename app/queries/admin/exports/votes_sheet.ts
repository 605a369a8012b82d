import db from '@adonisjs/lucid/services/db'
import { excelTime, type Scope, type Sheet } from '#queries/admin/exports/sheet'
import { localizedColumn } from '#support/language/locale'
import { boundsOf, within } from '#support/time/date_range'

/** An Excel sheet ends at row 1,048,576. */
const IDS_PER_PART = 1_000_000

const IDS_PER_BATCH = 2000

/** One row for each vote cast before the download began. Receipt codes stay with their voters. */
export const votesSheet: Sheet = {
  columns: [
    'vote_id',
    'period',
    'cast_at',
    'number',
    'candidate',
    'kind',
    'counted',
    'voter_id',
    'purchase_id',
  ],
  tellsResults: true,

  async *rows(scope) {
    const { part, i18n } = scope
    const kinds: Record<string, string> = {
      free: i18n.t('exports.values.free'),
      paid: i18n.t('exports.values.paid'),
    }
    const ids = await voteIds()
    const first = Math.max(ids.first, part ? (part - 1) * IDS_PER_PART + 1 : 0)
    const last = Math.min(ids.last, part ? part * IDS_PER_PART : Infinity)

    for (let after = first - 1; after < last; after += IDS_PER_BATCH) {
      for (const vote of await votesBetween(after, Math.min(after + IDS_PER_BATCH, last), scope)) {
        yield [
          vote.id,
          vote.period,
          vote.time,
          vote.number,
          vote.name,
          kinds[vote.kind],
          vote.counted,
          vote.user_id,
          vote.purchase_id,
        ]
      }
    }
  },
}

/** How many files the votes need for each to open in Excel. */
export async function countVoteParts(periodId?: number): Promise<number> {
  const [{ votes }] = await db
    .from('entry_tallies')
    .if(periodId, (query) => query.where('period_id', periodId!))
    .select(db.raw('coalesce(sum(free + paid + voided), 0) as votes'))
  const { last } = await voteIds()
  return votes > IDS_PER_PART ? Math.ceil(last / IDS_PER_PART) : 1
}

async function voteIds(): Promise<{ first: number; last: number }> {
  const [{ min, max }] = await db.from('votes').min('id').max('id')
  return { first: min ?? 1, last: max ?? 0 }
}

/** A range of ids, not a limit, so that passing over other periods' votes takes no long statement. */
function votesBetween(
  after: number,
  last: number,
  { periodId, range, secrecy, i18n: { locale } }: Scope
): Promise<Record<string, string>[]> {
  return db
    .from('votes')
    .join('voting_periods', 'voting_periods.id', 'votes.period_id')
    .join('candidates', 'candidates.id', 'votes.candidate_id')
    .joinRaw(
      'join entries on (entries.period_id, entries.candidate_id) = (votes.period_id, votes.candidate_id)'
    )
    .joinRaw(
      'left join (select id from counted_votes where id > ? and id <= ?) counted on counted.id = votes.id',
      [after, last]
    )
    .select(
      'votes.id',
      db.raw(`${localizedColumn('voting_periods.name', locale)} as period`),
      'number',
      db.raw(`${localizedColumn('candidates.name', locale)} as name`),
      'kind',
      'user_id',
      'purchase_id'
    )
    .select(db.raw(`${excelTime('cast_at')} as time, (counted.id is not null)::integer as counted`))
    .whereBetween('votes.id', [after + 1, last])
    .if(periodId, (query) => query.where('votes.period_id', periodId!))
    .whereNotIn('votes.period_id', secrecy.periodIds)
    .whereRaw(within('cast_at'), boundsOf(range))
    .orderBy('votes.id')
}
