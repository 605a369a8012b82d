import db from '@adonisjs/lucid/services/db'
import Ledger from '#services/ledger/ledger'

/** The contest opens this many days before today, as the demo's does. */
export const DAYS = 13

const VOTERS = `
  insert into users (provider, provider_id, name, nickname, last_login_at, created_at)
  select 'facebook', 'bench-' || n, '架空の投票者 ' || n, case when n % 3 = 0 then 'ファン' || n end,
    starts_at, starts_at
  from voting_periods, generate_series(1, ?) n where is_active`

/**
 * Most voters come back now and then and a few nearly every day, 3.3 times on average. Each has one
 * favourite, and a fifth of the candidates have half of the votes.
 */
const VOTES_OF_A_DAY = `
  insert into votes (period_id, candidate_id, user_id, kind, cast_at, contest_day, receipt_code)
  select period_id, candidate_id, user_id, 'free', cast_at,
    (cast_at at time zone contest_time_zone())::date,
    concat_ws('-', substr(code, 1, 5), substr(code, 6, 5), substr(code, 11, 5), substr(code, 16, 5))
  from (
    select period.id as period_id, users.id as user_id, upper(md5(random()::text)) as code,
      1 + floor(:candidates * (users.id * 41421::bigint % 100003 / 100003::float) ^ 2.3) as candidate_id,
      starts_at + (:day + random() * 0.999) * interval '24 hours' as cast_at
    from voting_periods period, users
    where is_active and provider_id like 'bench-%'
      and random() < 0.052 + 0.82 * (users.id * 61805::bigint % 100003 / 100003::float) ^ 3
    offset 0
  ) votes`

/** Foreign keys and secondary indexes are far cheaper to check and build once, at the end. */
const PUT_OFF = `
  select format('alter table votes drop constraint %I', conname) as removal,
    format('alter table votes add constraint %I %s', conname, pg_get_constraintdef(oid)) as restoral
  from pg_constraint where conrelid = 'votes'::regclass and contype = 'f'
  union all
  select format('drop index %I', indexname), indexdef from pg_indexes where indexname in (
    'votes_one_free_per_day', 'votes_by_receipt', 'supporter_tallies_by_votes', 'ledger_entries_by_receipt'
  )`

/** A crowd whose votes, for the candidates with the first ids, pass every trigger and are sealed. */
export async function addVoters(voters: number, candidates: number): Promise<void> {
  await db.rawQuery(VOTERS, [voters])
  await db.rawQuery('analyze')

  const { rows: putOff } = await db.rawQuery<{ rows: Record<string, string>[] }>(PUT_OFF)
  for (const { removal } of putOff) await db.rawQuery(removal)
  for (let day = 0; day < DAYS; day++) {
    await Promise.all([db.rawQuery(VOTES_OF_A_DAY, { day, candidates }), Ledger.sealAll()])
  }
  await Ledger.sealAll()
  for (const { restoral } of putOff) await db.rawQuery(restoral)
}
