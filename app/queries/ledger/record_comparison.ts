import type { Difference } from '#models/ledger/ledger_check'
import { SEASON_COMPARISONS } from '#queries/ledger/season_comparison'
import { UNTIMELY_VOTE_IDS } from '#queries/ledger/untimely_votes'
import type { Transaction } from '#support/database/transaction'

const NAMED_PER_COMPARISON = 10

/**
 * `recorded` is the ledger with what waits to be sealed, in order. `judged` is each vote with whether
 * it is voided, worked out here so that the check leans on no view that could have been redefined.
 */
const SOURCES = `
  with recorded as not materialized (
    select position::bigint as place, kind, candidate_id, votes, receipt, at, details::jsonb
    from ledger_entries where period_id = :period
    union all
    select id + 2147483648, kind, candidate_id, votes, receipt_hash(receipt_code), ledger_hour(at), details
    from ledger_queue where period_id = :period
  ), notices as not materialized (
    select * from recorded where receipt is null
  ), voided as (
    select vote_id, purchase_id from voidings group by 1, 2 having count(*) % 2 = 1
  ), judged as not materialized (
    select votes.*, (singly.vote_id is not null or bought.purchase_id is not null) as is_voided
    from votes
    left join voided singly on singly.vote_id = votes.id
    left join voided bought on bought.purchase_id = votes.purchase_id
    where period_id = :period
  ), bundles as (
    select purchase_id, candidate_id, count(*) as votes, min(cast_at) as cast_at,
      (select receipt_code from purchases where id = purchase_id)
    from votes where period_id = :period and kind = 'paid' group by 1, 2
  )`

const VOTES_WITH_LEDGER = `
  select case when sum(side) > 0 then 'not_in_ledger' else 'only_in_ledger' end as kind,
    kind as type, candidate_id, votes, coalesce(min(source), encode(receipt, 'hex')) as source
  from (
    select 1 as side, kind, candidate_id, 1 as votes, receipt_hash(receipt_code) as receipt,
      ledger_hour(cast_at) as at, 'vote ' || id as source
    from votes where period_id = :period and kind <> 'paid'
    union all
    select 1, 'paid', candidate_id, votes, receipt_hash(receipt_code), ledger_hour(cast_at),
      'purchase ' || coalesce(purchase_id::text, '-')
    from bundles
    union all
    select 1, action, candidate_id, 1, receipt_hash(receipt_code), ledger_hour(created_at), 'vote ' || vote_id
    from voidings join votes on votes.id = vote_id where period_id = :period
    union all
    select 1, action, candidate_id, votes, receipt_hash(receipt_code), ledger_hour(created_at),
      'purchase ' || purchase_id
    from voidings join bundles using (purchase_id)
    union all
    select -1, kind, candidate_id, votes, receipt, at, null from recorded
    where kind in ('free', 'paid', 'void', 'reinstate')
  ) sides group by receipt, sides.kind, candidate_id, votes, at having sum(side) <> 0`

const PURCHASES_WITH_VOTES = `
  select 'purchase' as kind, coalesce(purchase.id::text, purchase_id::text, '-') as purchase,
    coalesce(status, '-') as status, coalesce(counted, 0) as counted, coalesce(due, 0) as due,
    coalesce(paid.candidate_id, purchase.candidate_id) as candidate_id
  from (
    select purchase_id, candidate_id, user_id, count(*) filter (where not is_voided) as counted
    from judged where kind = 'paid' group by 1, 2, 3
  ) paid full join (
    select id, candidate_id, user_id, status, case status when 'succeeded' then votes else 0 end as due
    from purchases where period_id = :period
  ) purchase on (purchase.id, purchase.candidate_id, purchase.user_id)
    = (purchase_id, paid.candidate_id, paid.user_id)
  where coalesce(counted, 0) <> coalesce(due, 0)`

const PURCHASES_WITH_PAYMENTS = `
  select 'unpaid' as kind, id as purchase, candidate_id, votes from purchases purchase
  where period_id = :period and status = 'succeeded' and price_yen > 0 and not exists (
    select from payments
    where id = purchase.payment_intent_id and purchase_id = purchase.id and problem is null
      and (amount, currency) = (price_yen, 'jpy')
      and refund_status is null and repaid_amount = 0 and coalesce(chargeback, 'won') = 'won'
  )`

/** `tallied` and `counted` each give `candidate_id, part, votes`, where `part` names a row. */
function tallyWithVotes(tallied: string, counted: string, label = 'part'): string {
  return `
    select 'tally' as kind, candidate_id, ${label} as part, sum(tallied) as tallied, sum(counted) as counted
    from (
      select candidate_id, part, votes as tallied, 0 as counted from (${tallied}) tallies
      union all
      select candidate_id, part, 0, votes from (${counted}) counts
    ) sides group by candidate_id, sides.part having sum(tallied) <> sum(counted)`
}

const TALLIES_WITH_VOTES = [
  tallyWithVotes(
    `select candidate_id, part, votes from entry_tallies,
     lateral (values ('free', free), ('paid', paid), ('voided', voided)) parts (part, votes)
     where period_id = :period`,
    `select candidate_id, case when is_voided then 'voided' else kind end as part, count(*)::int as votes
     from judged group by 1, 2`
  ),
  tallyWithVotes(
    `select candidate_id, concat(kind, ', ', ledger_time(hour)) as part, votes from hourly_tallies,
     lateral (values ('free', free), ('paid', paid)) parts (kind, votes) where period_id = :period`,
    `select candidate_id, concat(kind, ', ', ledger_time(hour)) as part, votes from (
       select candidate_id, kind, date_trunc('hour', cast_at, (select time_zone from installation)) as hour,
         count(*)::int as votes
       from judged where not is_voided group by 1, 2, 3
     ) hours`
  ),
  tallyWithVotes(
    `select candidate_id, user_id as part, votes from supporter_tallies where period_id = :period`,
    `select candidate_id, user_id as part, 1 as votes from judged where not is_voided`,
    `'voter ' || part`
  ),
  tallyWithVotes(
    `select candidate_id, day as part, votes from daily_tallies where period_id = :period`,
    `select candidate_id, contest_day as part, count(*)::int as votes
     from judged where not is_voided group by 1, 2`
  ),
  tallyWithVotes(
    `select candidate_id, votes as part, supporters as votes from supporter_levels
     where period_id = :period`,
    `select candidate_id, count(*)::int as part, 1 as votes
     from judged where not is_voided group by candidate_id, user_id`,
    `'supporters who gave ' || part`
  ),
]

const LINE_UP_WITH_LEDGER = `
  select 'line_up' as kind, candidate_id from (
    select candidate_id, details, is_withdrawn from (
      select candidate_id,
        (array_agg(kind order by place desc) filter (where kind in ('candidate', 'removal')))[1] as kind,
        (array_agg(details order by place desc) filter (where kind = 'candidate'))[1] as details,
        coalesce((array_agg(kind = 'withdrawal' order by place desc) filter (where kind <> 'candidate'))[1], false)
          as is_withdrawn
      from notices where kind in ('candidate', 'removal', 'withdrawal', 'return') group by candidate_id
    ) latest where kind = 'candidate'
  ) listed full join (
    select candidate_id, jsonb_build_object('number', number, 'name', name) as details,
      withdrawn_at is not null as is_withdrawn
    from entries join candidates on candidates.id = candidate_id where period_id = :period
  ) entered using (candidate_id)
  where (listed.details, listed.is_withdrawn) is distinct from (entered.details, entered.is_withdrawn)`

const DEADLINE_WITH_LEDGER = `
  select 'deadline' as kind, ledger_time(ends_at) as stored, coalesce(announced, '-') as announced
  from voting_periods left join lateral (
    select coalesce(details ->> 'to', details ->> 'endsAt') as announced from notices
    where kind in ('opening', 'deadline') order by place desc limit 1
  ) latest on true
  where id = :period and ledger_time(ends_at) is distinct from announced`

const DEADLINE_CHANGES_WITH_LEDGER = `
  select 'deadline_change' as kind, moved_to as "movedTo" from (
    select 1 as side, ledger_time(old_ends_at) as moved_from, ledger_time(new_ends_at) as moved_to, reason
    from deadline_changes where period_id = :period
    union all
    select -1, details ->> 'from', details ->> 'to', details ->> 'reason' from notices where kind = 'deadline'
  ) sides group by moved_from, moved_to, reason having sum(side) <> 0`

const VOTES_WITH_DATES = `
  select 'out_of_time' as kind, candidate_id, id as vote from judged
  where not is_voided and id in (${UNTIMELY_VOTE_IDS})`

const ENTRIES_AFTER_RESULT = `
  select 'after_result' as kind, kind as type, candidate_id from recorded
  where place > (select min(place) from notices where kind = 'result')
    and kind not in ('void', 'reinstate', 'candidate')`

const CERTIFICATION_WITH_LEDGER = `
  select 'certification' as kind from voting_periods
  where id = :period and ledger_time(certified_at)
    is distinct from (select min(details ->> 'certifiedAt') from notices where kind = 'result')`

const CERTIFIED_TOTALS_WITH_LEDGER = `
  select 'certified_total' as kind, candidate_id, coalesce(certified_votes::text, '-') as stored,
    coalesce(signed.votes::text, '-') as signed, coalesce(counted.votes::text, '-') as counted
  from entries
  left join (
    select candidate as candidate_id, totals.votes
    from notices, jsonb_to_recordset(details -> 'totals') totals (candidate integer, votes integer)
    where kind = 'result'
  ) signed using (candidate_id)
  left join (
    select candidate_id, sum(case kind when 'void' then -votes else coalesce(votes, 0) end) as votes
    from recorded where place < (select min(place) from notices where kind = 'result') group by 1
  ) counted using (candidate_id)
  where period_id = :period
    and (certified_votes is distinct from signed.votes or signed.votes is distinct from counted.votes)`

const ENTRIES_WITH_CHECKPOINT = `
  select 'unsigned' as kind, position from ledger_entries where period_id = :period and (position < 0
    or position >= (select coalesce(max(size), 0) from ledger_checkpoints where period_id = :period))`

const COMPARISONS = [
  VOTES_WITH_LEDGER,
  PURCHASES_WITH_VOTES,
  PURCHASES_WITH_PAYMENTS,
  ...TALLIES_WITH_VOTES,
  LINE_UP_WITH_LEDGER,
  DEADLINE_WITH_LEDGER,
  DEADLINE_CHANGES_WITH_LEDGER,
  VOTES_WITH_DATES,
  ENTRIES_AFTER_RESULT,
  CERTIFICATION_WITH_LEDGER,
  CERTIFIED_TOTALS_WITH_LEDGER,
  ...SEASON_COMPARISONS,
  ENTRIES_WITH_CHECKPOINT,
]

/**
 * Where a period's votes, purchases, tallies and ledger disagree. Each comparison is one statement,
 * and so one snapshot: a vote that arrives meanwhile is on both of its sides or on neither.
 */
export async function recordDifferences(periodId: number, trx: Transaction): Promise<Difference[]> {
  const differences: Difference[] = []
  for (const comparison of COMPARISONS) {
    const { rows } = await trx.rawQuery(
      `${SOURCES}
       select total, found - 'candidate_id' || jsonb_build_object('candidate', coalesce((
         select concat('No. ', number, ' ', name) from entries join candidates on candidates.id = candidate_id
         where period_id = :period and candidate_id = (found ->> 'candidate_id')::integer
       ), 'id ' || (found ->> 'candidate_id'), '-')) as difference
       from (
         select to_jsonb(compared) as found, count(*) over () as total
         from (${comparison}) compared limit :named
       ) named`,
      { period: periodId, named: NAMED_PER_COMPARISON }
    )
    differences.push(...rows.map((row: { difference: Difference }) => row.difference))
    if (rows[0]?.total > rows.length) {
      differences.push({ kind: 'more', count: rows[0].total - rows.length })
    }
  }
  return differences
}
