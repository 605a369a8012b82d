import { isDeepStrictEqual } from 'node:util'
import type { Difference } from '#models/ledger/ledger_check'
import VotingPeriod from '#models/voting_period'
import { outcomeAsSigned, outcomeToSign } from '#queries/ledger/signed_outcome'
import { resultOf } from '#queries/scoring/result'

const SCORING_WITH_LEDGER = `
  select 'scoring' as kind from voting_periods
  where id = :period and scoring is distinct from (
    select case when details -> 'parts' <> '[]' then details - 'reason' end
    from notices where kind = 'scoring' order by place desc limit 1
  )`

const SCORING_CHANGES_WITH_LEDGER = `
  select 'scoring_change' as kind, reason from (
    select reason from scoring_changes where period_id = :period
  ) stored full join (
    select details ->> 'reason' as reason, true as is_sealed from notices
    where kind = 'scoring' and details ->> 'reason' is not null
  ) sealed using (reason)
  where stored.reason is null or is_sealed is null`

const DIVISIONS_WITH_LEDGER = `
  select 'division' as kind, coalesce(stored.name, sealed.name) as name
  from (select id, name from divisions where period_id = :period) stored full join (
    select distinct on (1) (details ->> 'division')::integer as id, details ->> 'name' as name
    from notices where kind = 'division' order by 1, place desc
  ) sealed using (id)
  where stored.name is distinct from sealed.name`

const ASSIGNMENTS_WITH_LEDGER = `
  select 'assignment' as kind, candidate_id from entries left join (
    select distinct on (candidate_id) candidate_id, (details ->> 'division')::integer as division
    from notices where kind in ('assignment', 'removal') order by candidate_id, place desc
  ) sealed using (candidate_id)
  where period_id = :period and division_id is distinct from division`

const JUDGES_WITH_LEDGER = `
  select 'judge' as kind, letter from (
    select letter, jsonb_build_object('parts', parts, 'recusedFrom', recused_from) as terms
    from judges where period_id = :period
  ) stored full join (
    select distinct on (1) details ->> 'judge' as letter,
      case when details -> 'parts' <> '[]' then details - 'judge' - 'reason' end as terms
    from notices where kind = 'judge' order by 1, place desc
  ) sealed using (letter)
  where stored.terms is distinct from sealed.terms`

/** Each record is compared at its turn among those that it replaces, since the last one counts. */
const SCORES_WITH_LEDGER = `
  select 'score' as kind, candidate_id, part, coalesce(letter, '-') as letter from (
    select 1 as side, candidate_id, part, letter, hundredths, reason,
      row_number() over (partition by candidate_id, part, judge_id order by scores.id) as turn
    from scores left join judges on judges.id = judge_id where scores.period_id = :period
    union all
    select -1, candidate_id, details ->> 'part', details ->> 'judge',
      (details ->> 'score')::numeric * 100, details ->> 'reason',
      row_number() over (partition by candidate_id, details ->> 'part', details ->> 'judge' order by place)
    from notices where kind in ('score', 'correction')
  ) sides group by candidate_id, part, sides.letter, hundredths, reason, turn having sum(side) <> 0`

const SUBMISSIONS_WITH_LEDGER = `
  select 'submission' as kind, part, letter from (
    select 1 as side, part, letter, receipt_hash(receipt_code) as receipt
    from part_submissions done join judges on judges.id = judge_id where done.period_id = :period
    union all
    select -1, details ->> 'part', details ->> 'judge', receipt from recorded where kind = 'submission'
  ) sides group by part, letter, receipt having sum(side) <> 0`

/** The next round is chosen by these. */
const CERTIFIED_RANKS_WITH_LEDGER = `
  select 'certified_rank' as kind, candidate_id from entries left join (
    select candidate as candidate_id, rank, "divisionRank"
    from notices, jsonb_to_recordset(coalesce(details -> 'places', details -> 'totals'))
      places (candidate integer, rank integer, "divisionRank" integer)
    where kind = 'result'
  ) signed using (candidate_id)
  where period_id = :period
    and (certified_rank, certified_division_rank) is distinct from (rank, "divisionRank")`

/** For `recordDifferences`, whose sources they read. */
export const SEASON_COMPARISONS = [
  SCORING_WITH_LEDGER,
  SCORING_CHANGES_WITH_LEDGER,
  DIVISIONS_WITH_LEDGER,
  ASSIGNMENTS_WITH_LEDGER,
  JUDGES_WITH_LEDGER,
  SCORES_WITH_LEDGER,
  SUBMISSIONS_WITH_LEDGER,
  CERTIFIED_RANKS_WITH_LEDGER,
]

/** Whether the records, from which pages work a certified result out, still give the signed one. */
export async function outcomeDifferences(periodId: number): Promise<Difference[]> {
  const period = await VotingPeriod.findOrFail(periodId)
  if (!period.isCertified) return []
  const stored = outcomeToSign(await resultOf(period))
  return isDeepStrictEqual(stored, await outcomeAsSigned(period)) ? [] : [{ kind: 'outcome' }]
}
