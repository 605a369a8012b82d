import { sqlMigration } from '#database/sql_migration'

export default sqlMigration(`
  -- A free vote is dated by its server, whose clock may be wrong. So none follows an early close,
  -- whatever its date, and a live database also holds it against its own time. The ten seconds are
  -- for a vote that arrived in the last instant and then waited for a connection.
  create or replace function check_votes() returns trigger language plpgsql as $$
  declare
    broken text;
  begin
    perform hold_gate(period_id) from (select distinct period_id from new_votes order by 1) gates;

    select rule into broken from (
      select case
        when vote.contest_day <> (vote.cast_at at time zone (select time_zone from installation))::date
          then 'votes_day_matches_time'
        when period.certified_at is not null or vote.cast_at >= closes_at(period)
          then 'votes_before_close'
        when vote.cast_at < period.starts_at then 'votes_after_start'
        when entry.withdrawn_at is not null then 'votes_candidate_standing'
        -- A payment made in time counts even if the news comes after a pause, a ban or a rotation.
        when vote.kind = 'paid' then null
        when not period.is_active or period.closed_at is not null then 'votes_before_close'
        when period.pause = 'all' then 'votes_not_paused'
        when voter.banned_at is not null or voter.deleted_at is not null then 'votes_voter_allowed'
        when voter.carried_vote_day = vote.contest_day then 'votes_one_free_per_day'
        when vote.cast_at > statement_timestamp() + interval '10 seconds'
          then (select 'votes_not_in_future' from installation where mode = 'live')
        when closes_at(period) < statement_timestamp() - interval '10 seconds'
          then (select 'votes_before_close' from installation where mode = 'live')
      end as rule
      from new_votes vote
      join voting_periods period on period.id = vote.period_id
      join entries entry on (entry.period_id, entry.candidate_id) = (vote.period_id, vote.candidate_id)
      join users voter on voter.id = vote.user_id
    ) checked where rule is not null limit 1;

    if broken is not null then perform refuse(broken); end if;
    return null;
  end $$;
`)
