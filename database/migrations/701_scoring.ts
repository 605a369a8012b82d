import { sqlMigration } from '#database/sql_migration'

export default sqlMigration(`
  -- These lie on the period's own row, so that a page learns of them without another statement.
  alter table voting_periods
    -- Null where the fan vote alone decides.
    add column scoring jsonb,
    -- The keys of the parts that judges may score at this moment.
    add column open_parts text[],
    add column has_titles boolean,
    add column revealed_at timestamptz,
    -- How many places of the result, and of the fan ranking, the public sees. Null for all.
    add column places_shown integer constraint voting_periods_places_shown check (places_shown > 0),
    add column fan_places_shown integer
      constraint voting_periods_fan_places_shown check (fan_places_shown > 0),
    add constraint voting_periods_revealed_once_certified
      check (revealed_at is null or certified_at is not null);

  create table scoring_changes (
    id integer generated always as identity primary key,
    period_id integer not null references voting_periods,
    old_scoring jsonb,
    new_scoring jsonb,
    reason text not null check (btrim(reason) <> ''),
    created_at timestamptz not null
  );

  create table judges (
    id integer generated always as identity primary key,
    period_id integer not null references voting_periods on delete cascade,
    letter text not null check (letter ~ '^[A-Z]+$'),
    name text not null constraint judges_named check (btrim(name) <> ''),
    -- The keys of the parts that she judges. Null for every judged part.
    parts text[],
    -- The ids of the candidates whom she does not judge.
    recused_from jsonb not null default '[]',
    -- Why that last changed.
    recusal_reason text,
    token_hash text unique,
    created_at timestamptz not null,
    constraint judges_one_per_name unique (period_id, name),
    unique (period_id, letter),
    unique (period_id, id)
  );

  -- Her link can still be revoked after certification.
  create trigger judges_guard
  before insert or delete or update of period_id, letter, parts, recused_from on judges
  for each row execute function guard_until_certified();

  -- Of the records for one part, judge and candidate, the last one counts.
  create table scores (
    id bigint generated always as identity primary key,
    period_id integer not null,
    candidate_id integer not null,
    part text not null,
    -- Null in a part of the kind "points".
    judge_id integer,
    hundredths bigint not null constraint scores_in_range check (hundredths >= 0),
    -- Chosen by the judge's device, so that sending it again adds nothing.
    client_id text,
    -- Who entered it, if the judge did not.
    entered_by text,
    reason text check (btrim(reason) <> ''),
    created_at timestamptz not null,
    constraint scores_entry foreign key (period_id, candidate_id)
      references entries (period_id, candidate_id),
    constraint scores_judge foreign key (period_id, judge_id) references judges (period_id, id),
    constraint scores_sent_once unique (judge_id, client_id),
    constraint scores_have_an_author check (judge_id is not null or entered_by is not null)
  );
  create index scores_in_turn on scores (period_id, candidate_id, part, judge_id, id desc);

  create view current_scores as
  select distinct on (period_id, candidate_id, part, judge_id) * from scores
  order by period_id, candidate_id, part, judge_id, id desc;

  create table part_submissions (
    id integer generated always as identity primary key,
    period_id integer not null,
    judge_id integer not null,
    part text not null,
    receipt_code text not null unique,
    created_at timestamptz not null,
    constraint part_submissions_judge foreign key (period_id, judge_id)
      references judges (period_id, id),
    unique (judge_id, part)
  );

  create trigger part_submissions_guard before insert on part_submissions
  for each row execute function guard_until_certified();

  create trigger scoring_changes_append_only before update or delete or truncate on scoring_changes
  for each statement execute function refuse_change();
  create trigger scores_append_only before update or delete or truncate on scores
  for each statement execute function refuse_change();
  create trigger part_submissions_append_only before update or delete or truncate
  on part_submissions for each statement execute function refuse_change();

  -- Runs once for a statement, however many scores it records.
  create function check_scores() returns trigger language plpgsql as $$
  declare
    broken text;
  begin
    perform hold_gate(period_id) from (select distinct period_id from new_scores order by 1) gates;

    select rule into broken from (
      select case
        when period.certified_at is not null then 'period_certified'
        when period.activated_at is null then 'scores_once_public'
        when part.kind is distinct from (case when judge.id is null then 'points' else 'judged' end)
          or score.part <> all(judge.parts) then 'scores_of_her_part'
        when score.hundredths > part.max * 100 then 'scores_in_range'
        when entry.withdrawn_at is not null then 'scores_candidate_standing'
        when judge.recused_from @> to_jsonb(score.candidate_id) then 'scores_not_recused'
        when score.entered_by is not null then case when score.reason is null and exists (
          select from scores earlier
          where (earlier.period_id, earlier.candidate_id, earlier.part)
              = (score.period_id, score.candidate_id, score.part)
            and earlier.judge_id is not distinct from score.judge_id and earlier.id < score.id
        ) then 'scores_corrected_with_reason' end
        when exists (
          select from part_submissions done where (done.judge_id, done.part) = (judge.id, score.part)
        ) then 'scores_before_submission'
        when score.part <> all(coalesce(period.open_parts, '{}')) then 'scores_part_open'
      end as rule
      from new_scores score
      join voting_periods period on period.id = score.period_id
      join entries entry on (entry.period_id, entry.candidate_id) = (score.period_id, score.candidate_id)
      left join judges judge on judge.id = score.judge_id
      left join lateral jsonb_to_recordset(period.scoring -> 'parts') part (key text, kind text, max integer)
        on part.key = score.part
    ) checked where rule is not null limit 1;

    if broken is not null then perform refuse(broken); end if;
    return null;
  end $$;

  create trigger scores_1_check after insert on scores referencing new table as new_scores
  for each statement execute function check_scores();

  create table titles (
    id integer generated always as identity primary key,
    period_id integer not null references voting_periods on delete cascade,
    name text not null constraint titles_named check (btrim(name) <> ''),
    name_en text,
    rule text not null check (rule in ('place', 'part', 'division', 'hand')),
    place integer check (place > 0),
    part text,
    division_id integer,
    -- Of one given by hand. Both may wait until certification.
    candidate_id integer,
    chosen_by text,
    display_order integer not null,
    constraint titles_follow_rule check (
      (rule = 'place') = (place is not null) and (rule = 'part') = (part is not null)
      and (rule = 'division') = (division_id is not null)
      and (rule = 'hand' or num_nonnulls(candidate_id, chosen_by) = 0)
    ),
    constraint titles_name_chooser check (candidate_id is null or chosen_by is not null),
    constraint titles_one_per_name unique (period_id, name),
    constraint titles_division foreign key (period_id, division_id)
      references divisions (period_id, id),
    constraint titles_entry foreign key (period_id, candidate_id)
      references entries (period_id, candidate_id) on delete set null (candidate_id)
  );

  create trigger titles_guard before insert or update or delete on titles
  for each row execute function guard_until_certified();

  create function note_titles() returns trigger language plpgsql as $$
  begin
    update voting_periods period set has_titles = exists (select from titles where period_id = period.id)
    where id = coalesce(new.period_id, old.period_id);
    return null;
  end $$;

  create trigger titles_note after insert or delete on titles
  for each row execute function note_titles();

  -- Voided votes and unpaid purchases count too. A null candidate stands for anyone.
  create function has_votes_or_scores(period integer, candidate integer) returns boolean
  language sql stable return
    exists (select from entry_tallies where period_id = period and candidate_id = coalesce(candidate, candidate_id))
    or exists (select from purchases where period_id = period and candidate_id = coalesce(candidate, candidate_id))
    or exists (select from scores where period_id = period and candidate_id = coalesce(candidate, candidate_id));

  create function guard_scoring() returns trigger language plpgsql as $$
  begin
    perform shut_gate(old.id);
    if old.certified_at is not null then perform refuse('period_certified'); end if;
    if new.scoring is not null and 100 is distinct from (
      select sum(weight) from jsonb_to_recordset(new.scoring -> 'parts') part (weight integer)
    ) then
      perform refuse('scoring_adds_up');
    end if;
    if has_votes_or_scores(old.id, null) and not exists (
      select from (select * from scoring_changes where period_id = old.id order by id desc limit 1) last
      where (old_scoring, new_scoring) is not distinct from (old.scoring, new.scoring)
    ) then
      perform refuse('scoring_changed_with_reason');
    end if;
    return new;
  end $$;

  create trigger voting_periods_guard_scoring before update on voting_periods for each row
  when (old.scoring is distinct from new.scoring) execute function guard_scoring();

  create function guard_division_move() returns trigger language plpgsql as $$
  begin
    if has_votes_or_scores(new.period_id, new.candidate_id) then
      perform refuse('entries_moved_with_reason');
    end if;
    return new;
  end $$;

  create trigger entries_guard_division before update on entries for each row
  when (old.division_id is distinct from new.division_id and new.division_reason is null)
  execute function guard_division_move();

  -- Runs before changes_note_subjects, which leaves these kinds of subject as they are.
  create function note_change_period() returns trigger language plpgsql as $$
  begin
    execute format('select period_id from %I where id = $1::bigint', new.subject_type)
      into new.period_id using new.subject_id;
    new.period_name := (select name from voting_periods where id = new.period_id);
    return new;
  end $$;

  create trigger changes_note_period before insert on changes for each row
  when (new.subject_type in ('divisions', 'judges', 'scores', 'titles'))
  execute function note_change_period();
`)
