import db from '@adonisjs/lucid/services/db'
import { excelTime, type Scope, type Sheet } from '#queries/admin/exports/sheet'
import { AMOUNTS, SUMS } from '#queries/admin/sales'
import type { Backing } from '#queries/admin/secrecy'
import { inBatches } from '#support/database/batches'
import { localizedColumn } from '#support/language/locale'
import type { Cell } from '#support/spreadsheets/csv'
import { boundsOf, within } from '#support/time/date_range'

type Row = Record<string, Cell>

const BATCH = 1000
const NO_ID = '00000000-0000-0000-0000-000000000000'

const COLUMNS = [
  'purchase_id',
  'created_at',
  'paid_at',
  'status',
  'period',
  'number',
  'candidate',
  'voter_id',
  'package',
  'votes',
  'price',
  'tax_rate',
  ...AMOUNTS,
  'payment_id',
  'session_id',
]

/**
 * One row for each purchase and, over all periods, for each payment whose purchase is missing. A
 * range goes by the time of payment, as in the sheets of sales, or else by that of the order.
 */
export const purchasesSheet: Sheet = {
  columns: COLUMNS,

  async *rows(scope) {
    const { periodId, secrecy, i18n } = scope
    const secret = { number: null, candidate: i18n.t('admin.secret_candidate') }
    const cellsOf = (row: Row, status: string): Cell[] =>
      COLUMNS.map((column) => (column === 'status' ? status : row[column]))

    for await (const row of inBatches<Row>(BATCH, (last) => purchasesAfter(last, scope))) {
      if (secrecy.hides(row as Backing)) Object.assign(row, secret)
      yield cellsOf(row, i18n.t(`payments.status.${row.state}`))
    }
    if (periodId) return
    for await (const row of inBatches<Row>(BATCH, (last) => straysAfter(last, scope))) {
      yield cellsOf(row, i18n.t('exports.values.no_purchase'))
    }
  },
}

/** The position is kept as text, because a JavaScript date would drop its microseconds. */
async function purchasesAfter(
  last: Row | undefined,
  { periodId, range, i18n }: Scope
): Promise<Row[]> {
  const named = (column: string) => localizedColumn(column, i18n.locale)
  const { rows } = await db.rawQuery(
    `select purchase.id as purchase_id, purchase.created_at::text as position,
       ${excelTime('purchase.created_at')} as created_at, ${excelTime('purchase.paid_at')} as paid_at,
       (select state from purchase_money where purchase_id = purchase.id) as state,
       ${named('voting_periods.name')} as period, number, ${named('candidates.name')} as candidate,
       user_id as voter_id, ${named('package_name')} as package, votes, price_yen as price,
       tax_rate_percent as tax_rate, session_id, money.*,
       period_id as "periodId", candidate_id as "candidateId"
     from (
       select * from purchases
       where (created_at, id) > (:position::timestamptz, :id::uuid) ${periodId ? 'and period_id = :periodId' : ''}
         and coalesce(
           (select bool_or(${within('payments.paid_at')}) from payments where purchase_id = purchases.id),
           ${within('created_at')}
         )
       order by created_at, id limit ${BATCH}
     ) purchase
     join voting_periods on voting_periods.id = purchase.period_id
     join candidates on candidates.id = purchase.candidate_id
     join entries using (period_id, candidate_id),
     lateral (
       select ${SUMS}, string_agg(payment_id, ' ') as payment_id from takings
       where purchase_id = purchase.id and ${within('takings.paid_at')}
     ) money
     order by purchase.created_at, purchase.id`,
    {
      position: last?.position ?? '-infinity',
      id: last?.purchase_id ?? NO_ID,
      periodId: periodId ?? 0,
      ...boundsOf(range),
    }
  )
  return rows
}

async function straysAfter(last: Row | undefined, { range }: Scope): Promise<Row[]> {
  const { rows } = await db.rawQuery(
    `select payment_id, ${excelTime('min(paid_at)')} as paid_at, ${SUMS}
     from takings
     where purchase_id is null and payment_id > :after and ${within('paid_at')}
     group by payment_id order by payment_id limit ${BATCH}`,
    { after: last?.payment_id ?? '', ...boundsOf(range) }
  )
  return rows
}
