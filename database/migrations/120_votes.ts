import { sqlMigration } from '#database/sql_migration'

export default sqlMigration(`
  create table votes (
    id bigint generated always as identity primary key,
    period_id integer not null,
    candidate_id integer not null,
    user_id integer not null references users,
    kind text not null constraint votes_known_kind check (kind in ('free', 'paid')),
    purchase_id uuid,
    cast_at timestamptz not null,
    contest_day date not null,
    -- Paid votes share the receipt code of their purchase.
    receipt_code text,
    constraint votes_entry foreign key (period_id, candidate_id)
      references entries (period_id, candidate_id),
    constraint votes_purchase_only_when_paid check ((kind = 'paid') = (purchase_id is not null)),
    constraint votes_receipt_only_when_free check ((kind = 'free') = (receipt_code is not null))
  );
  create unique index votes_one_free_per_day on votes (user_id, contest_day) where kind = 'free';
  create unique index votes_by_receipt on votes (receipt_code) where receipt_code is not null;
  create index votes_by_purchase on votes (purchase_id) where purchase_id is not null;

  create trigger votes_append_only before update or delete or truncate on votes
  for each statement execute function refuse_change();

  -- Runs once for a statement, however many votes it casts.
  create function check_votes() returns trigger language plpgsql as $$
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
        when not period.is_active then 'votes_before_close'
        when period.pause = 'all' then 'votes_not_paused'
        when voter.banned_at is not null or voter.deleted_at is not null then 'votes_voter_allowed'
        when voter.carried_vote_day = vote.contest_day then 'votes_one_free_per_day'
      end as rule
      from new_votes vote
      join voting_periods period on period.id = vote.period_id
      join entries entry on (entry.period_id, entry.candidate_id) = (vote.period_id, vote.candidate_id)
      join users voter on voter.id = vote.user_id
    ) checked where rule is not null limit 1;

    if broken is not null then perform refuse(broken); end if;
    return null;
  end $$;

  create trigger votes_1_check after insert on votes referencing new table as new_votes
  for each statement execute function check_votes();

  -- A record voids or reinstates one free vote, or all the votes of one purchase.
  create table voidings (
    id bigint generated always as identity primary key,
    action text not null check (action in ('void', 'reinstate')),
    vote_id bigint references votes,
    purchase_id uuid,
    -- 1 for the first record about its vote or purchase, 2 for the next. Set by the trigger below.
    turn integer not null default 0,
    actor_name text not null,
    reason text not null constraint voidings_give_reason check (btrim(reason) <> ''),
    created_at timestamptz not null,
    constraint voidings_one_target check (num_nonnulls(vote_id, purchase_id) = 1),
    constraint voidings_take_turns check ((action = 'void') = (turn % 2 = 1)),
    constraint voidings_vote_turn unique (vote_id, turn),
    constraint voidings_purchase_turn unique (purchase_id, turn)
  );

  create trigger voidings_append_only before update or delete or truncate on voidings
  for each statement execute function refuse_change();

  create function number_voiding() returns trigger language plpgsql as $$
  declare
    vote votes;
  begin
    if new.vote_id is not null then
      select * into vote from votes where id = new.vote_id;
      if vote.kind = 'paid' then perform refuse('voidings_paid_follow_purchase'); end if;
      new.turn := (select count(*) + 1 from voidings where vote_id = new.vote_id);
    elsif new.purchase_id is not null then
      select * into vote from votes where purchase_id = new.purchase_id limit 1;
      if not found then perform refuse('voidings_need_votes'); end if;
      new.turn := (select count(*) + 1 from voidings where purchase_id = new.purchase_id);
    end if;
    perform hold_gate(vote.period_id);
    return new;
  end $$;

  create trigger voidings_number before insert on voidings
  for each row execute function number_voiding();

  -- The definition of a total: everything faster is checked against a count of this.
  create view counted_votes as
  select * from votes
  where not exists (select from voidings where vote_id = votes.id group by vote_id having count(*) % 2 = 1)
    and not exists (
      select from voidings where purchase_id = votes.purchase_id
      group by purchase_id having count(*) % 2 = 1
    );
`)
