import { sqlMigration } from '#database/sql_migration'

/** Queues an entry for each row of `source`, which is called `it`, once its period is public. */
function queue(
  kind: string,
  source: string,
  details: string,
  columns = 'null, null, null'
): string {
  return `
    insert into ledger_queue (period_id, kind, details, candidate_id, receipt_code, at)
    select it.period_id, ${kind}, ${details}, ${columns} from ${source} it
    join voting_periods period on period.id = it.period_id and period.activated_at is not null
    order by it.id;`
}

function queueScoring(reason: string): string {
  return `
    insert into ledger_queue (period_id, kind, details)
    values (new.id, 'scoring',
      coalesce(new.scoring, '{"parts":[],"tieBreak":[]}') || jsonb_build_object('reason', ${reason}));`
}

function queueDivisions(source: string, name = 'it.name'): string {
  return queue(`'division'`, source, `jsonb_build_object('division', it.id, 'name', ${name})`)
}

function queueAssignments(source: string): string {
  const details = `jsonb_build_object('division', division_id, 'reason', division_reason)`
  return queue(`'assignment'`, source, details, 'candidate_id, null, null')
}

function queueJudges(source: string, parts = 'parts', reason = 'null'): string {
  return queue(
    `'judge'`,
    source,
    `jsonb_build_object('judge', letter, 'parts', ${parts}, 'recusedFrom', recused_from, 'reason', ${reason})`
  )
}

const LETTER = '(select letter from judges where id = it.judge_id)'

export default sqlMigration(`
  -- What was set up in a draft follows the opening and the candidates, whose trigger's name is first.
  create function queue_season() returns trigger language plpgsql as $$
  begin
    if new.scoring is not null then ${queueScoring('null')} end if;
    ${queueDivisions('(select * from divisions where period_id = new.id)')}
    ${queueAssignments('(select * from entries where period_id = new.id and division_id is not null)')}
    ${queueJudges('(select * from judges where period_id = new.id)')}
    return null;
  end $$;

  create trigger voting_periods_season_insert after insert on voting_periods for each row
  when (new.activated_at is not null) execute function queue_season();

  create trigger voting_periods_season_update after update on voting_periods for each row
  when (old.activated_at is null and new.activated_at is not null) execute function queue_season();

  create function queue_scoring() returns trigger language plpgsql as $$
  begin
    ${queueScoring(`(
      select reason from (select * from scoring_changes where period_id = new.id order by id desc limit 1) last
      where (old_scoring, new_scoring) is not distinct from (old.scoring, new.scoring))`)}
    return null;
  end $$;

  create trigger voting_periods_scoring_ledger after update on voting_periods for each row
  when (old.activated_at is not null and old.scoring is distinct from new.scoring)
  execute function queue_scoring();

  create function queue_division() returns trigger language plpgsql as $$
  begin
    if tg_op = 'DELETE' then ${queueDivisions('(select old.*)', 'null')}
    elsif new.name is distinct from old.name then ${queueDivisions('(select new.*)')}
    end if;
    return null;
  end $$;

  create trigger divisions_ledger after insert or update or delete on divisions
  for each row execute function queue_division();

  create function queue_assignments() returns trigger language plpgsql as $$
  begin
    if tg_op = 'INSERT' then
      ${queueAssignments('(select * from new_entries where division_id is not null)')}
    else
      ${queueAssignments(`(
        select entry.* from new_entries entry join old_entries was using (id)
        where entry.division_id is distinct from was.division_id)`)}
    end if;
    return null;
  end $$;

  create trigger entries_season_insert after insert on entries
  referencing new table as new_entries for each statement execute function queue_assignments();

  create trigger entries_season_update after update on entries
  referencing old table as old_entries new table as new_entries
  for each statement execute function queue_assignments();

  create function queue_judge() returns trigger language plpgsql as $$
  begin
    if tg_op = 'DELETE' then ${queueJudges('(select old.*)', `'{}'::text[]`)}
    elsif (new.parts, new.recused_from) is distinct from (old.parts, old.recused_from) then
      ${queueJudges(
        '(select new.*)',
        'parts',
        'case when new.recused_from <> old.recused_from then recusal_reason end'
      )}
    end if;
    return null;
  end $$;

  create trigger judges_ledger after insert or update or delete on judges
  for each row execute function queue_judge();

  create function queue_scores() returns trigger language plpgsql as $$
  begin
    ${queue(
      `case when reason is null then 'score' else 'correction' end`,
      'new_scores',
      `jsonb_strip_nulls(jsonb_build_object(
        'part', part, 'judge', ${LETTER}, 'score', round(hundredths / 100.0, 2)::text,
        'by', case when entered_by is null then 'judge' else 'staff' end, 'reason', reason))`,
      'candidate_id, null, it.created_at'
    )}
    return null;
  end $$;

  create trigger scores_2_ledger after insert on scores referencing new table as new_scores
  for each statement execute function queue_scores();

  create function queue_submission() returns trigger language plpgsql as $$
  begin
    ${queue(
      `'submission'`,
      '(select new.*)',
      `jsonb_build_object('judge', ${LETTER}, 'part', part)`,
      'null, receipt_code, it.created_at'
    )}
    return null;
  end $$;

  create trigger part_submissions_ledger after insert on part_submissions
  for each row execute function queue_submission();
`)
