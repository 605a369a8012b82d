import { sqlMigration } from '#database/sql_migration'

export default sqlMigration(`
  -- Whom and which period a line concerns. No foreign keys, since the log outlives both.
  alter table changes
    add column candidate_id integer,
    add column candidate_name text,
    add column period_id integer,
    add column period_name text;

  -- A row that is gone is known from the values that its lines hold.
  create function change_with_subjects(line changes) returns changes language plpgsql stable as $$
  declare
    logged jsonb := coalesce(line.before, '{}') || coalesce(line.after, '{}');
  begin
    case line.subject_type
      when 'candidates' then line.candidate_id := line.subject_id::integer;
      when 'voting_periods' then line.period_id := line.subject_id::integer;
      when 'entries' then select candidate_id, period_id into line.candidate_id, line.period_id
        from entries where id = line.subject_id::integer;
      when 'candidate_images' then select candidate_id into line.candidate_id
        from candidate_images where id = line.subject_id::integer;
      when 'fraud_groups' then select candidate_id, period_id into line.candidate_id, line.period_id
        from fraud_groups where id = line.subject_id::integer;
      when 'purchases' then select candidate_id, period_id into line.candidate_id, line.period_id
        from purchases where id = line.subject_id::uuid;
      when 'payments' then select candidate_id, period_id into line.candidate_id, line.period_id
        from payments join purchases on purchases.id = purchase_id where payments.id = line.subject_id;
      else return line;
    end case;
    line.candidate_id := coalesce(line.candidate_id, (logged ->> 'candidateId')::integer);
    line.period_id := coalesce(line.period_id, (logged ->> 'periodId')::integer);
    line.candidate_name := coalesce(
      (select name from candidates where id = line.candidate_id),
      case line.subject_type when 'candidates' then logged ->> 'name' end);
    line.period_name := coalesce(
      (select name from voting_periods where id = line.period_id),
      case line.subject_type when 'voting_periods' then logged ->> 'name' end);
    return line;
  end $$;

  create function note_change_subjects() returns trigger language plpgsql as $$
  begin
    return change_with_subjects(new);
  end $$;

  create trigger changes_note_subjects before insert on changes
  for each row execute function note_change_subjects();

  alter table changes disable trigger changes_append_only;
  update changes line set (candidate_id, candidate_name, period_id, period_name) = (
    select candidate_id, candidate_name, period_id, period_name from change_with_subjects(line)
  );
  -- Lines about something since deleted learn from its other lines.
  update changes line set candidate_id = known.candidate_id, period_id = known.period_id
  from (
    select subject_type, subject_id, max(candidate_id) as candidate_id, max(period_id) as period_id
    from changes group by 1, 2
  ) known
  where (known.subject_type, known.subject_id) = (line.subject_type, line.subject_id)
    and line.candidate_id is null and known.candidate_id is not null;
  update changes line set candidate_name = known.candidate_name
  from (
    select distinct on (candidate_id) candidate_id, candidate_name from changes
    where candidate_name is not null order by candidate_id, id desc
  ) known
  where known.candidate_id = line.candidate_id and line.candidate_name is null;
  alter table changes enable trigger changes_append_only;

  create index changes_by_candidate on changes (candidate_id, id) where candidate_id is not null;
  create index changes_by_period on changes (period_id, id) where period_id is not null;
`)
