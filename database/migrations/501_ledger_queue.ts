import { sqlMigration } from '#database/sql_migration'

/** Queues the number and name of each of `entries`, once its period is public. */
function queueCandidates(entries: string, condition = 'true'): string {
  return `
    insert into ledger_queue (period_id, kind, candidate_id, details)
    select entry.period_id, 'candidate', entry.candidate_id,
      jsonb_build_object('number', entry.number, 'name', candidate.name)
    from ${entries} entry
    join candidates candidate on candidate.id = entry.candidate_id
    join voting_periods period on period.id = entry.period_id and period.activated_at is not null
    where ${condition} order by entry.number;`
}

/** Queues a withdrawal or a return for each of `entries`, as she now stands. */
function queueStandings(entries: string, condition: string): string {
  return `
    insert into ledger_queue (period_id, kind, candidate_id, at)
    select entry.period_id, case when withdrawn_at is null then 'return' else 'withdrawal' end,
      entry.candidate_id, withdrawn_at
    from ${entries} entry
    join voting_periods period on period.id = entry.period_id and period.activated_at is not null
    where ${condition};`
}

function changed(expression: (row: string) => string): string {
  return `exists (
    select from old_entries was
    where was.id = entry.id and (${expression('was')}) <> (${expression('entry')}))`
}

export default sqlMigration(`
  -- Entries wait here from their own transaction until they are sealed. The sealer deletes what it
  -- takes and keeps no bookmark, so a row that commits late is simply there the next time.
  create table ledger_queue (
    id bigint generated always as identity,
    queued_at timestamptz not null default clock_timestamp(),
    -- Null where the source keeps no time: the entry then takes that of its sealing.
    at timestamptz,
    period_id integer,
    candidate_id integer,
    votes integer,
    kind text not null,
    receipt_code text,
    details jsonb,
    primary key (period_id, id)
  ) with (
    autovacuum_vacuum_scale_factor = 0,
    autovacuum_vacuum_threshold = 10000,
    -- Giving back the emptied pages would lock the table against votes.
    vacuum_truncate = false
  );

  create function queue_votes() returns trigger language plpgsql as $$
  begin
    insert into ledger_queue (period_id, kind, candidate_id, votes, receipt_code, at)
    select period_id, 'free', candidate_id, 1, receipt_code, cast_at
    from new_votes where kind = 'free';

    if exists (select from new_votes where kind = 'paid') then
      insert into ledger_queue (period_id, kind, candidate_id, votes, receipt_code, at)
      select period_id, 'paid', candidate_id, count(*),
        (select receipt_code from purchases where id = purchase_id), min(cast_at)
      from new_votes where kind = 'paid' group by purchase_id, period_id, candidate_id;
    end if;
    return null;
  end $$;

  create trigger votes_3_ledger after insert on votes referencing new table as new_votes
  for each statement execute function queue_votes();

  create function queue_voidings() returns trigger language plpgsql as $$
  begin
    insert into ledger_queue (period_id, kind, candidate_id, votes, receipt_code, at)
    select period_id, action, candidate_id, votes, receipt_code, created_at
    from new_voidings voiding, lateral (
      select period_id, candidate_id, 1 as votes, receipt_code from votes where id = voiding.vote_id
      union all
      select period_id, candidate_id, count(*),
        (select receipt_code from purchases where id = voiding.purchase_id)
      from votes where purchase_id = voiding.purchase_id group by 1, 2
    ) voided order by voiding.id;
    return null;
  end $$;

  create trigger voidings_3_ledger after insert on voidings referencing new table as new_voidings
  for each statement execute function queue_voidings();

  create function queue_deadline_changes() returns trigger language plpgsql as $$
  begin
    insert into ledger_queue (period_id, kind, at, details)
    select period_id, 'deadline', created_at, jsonb_build_object(
      'from', ledger_time(old_ends_at), 'to', ledger_time(new_ends_at), 'reason', reason)
    from new_changes order by id;
    return null;
  end $$;

  create trigger deadline_changes_ledger after insert on deadline_changes
  referencing new table as new_changes for each statement execute function queue_deadline_changes();

  -- A ledger begins when its period becomes public, so that drafts of the line-up stay private.
  create function queue_opening() returns trigger language plpgsql as $$
  begin
    insert into ledger_queue (period_id, kind, at, details)
    values (new.id, 'opening', new.activated_at,
      jsonb_build_object('name', new.name, 'endsAt', ledger_time(new.ends_at)));
    ${queueCandidates('entries', 'entry.period_id = new.id')}
    ${queueStandings('entries', 'entry.period_id = new.id and withdrawn_at is not null')}
    return null;
  end $$;

  create trigger voting_periods_ledger_insert after insert on voting_periods for each row
  when (new.activated_at is not null) execute function queue_opening();

  create trigger voting_periods_ledger_update after update on voting_periods for each row
  when (old.activated_at is null and new.activated_at is not null) execute function queue_opening();

  create function queue_entries() returns trigger language plpgsql as $$
  begin
    if tg_op = 'INSERT' then
      ${queueCandidates('new_entries')}
      ${queueStandings('new_entries', 'withdrawn_at is not null')}
    elsif tg_op = 'UPDATE' then
      ${queueCandidates(
        'new_entries',
        changed((row) => `${row}.number`)
      )}
      ${queueStandings(
        'new_entries',
        changed((row) => `${row}.withdrawn_at is null`)
      )}
    else
      insert into ledger_queue (period_id, kind, candidate_id)
      select period_id, 'removal', candidate_id from old_entries
      join voting_periods period on period.id = period_id and period.activated_at is not null;
    end if;
    return null;
  end $$;

  create trigger entries_ledger_insert after insert on entries
  referencing new table as new_entries for each statement execute function queue_entries();

  create trigger entries_ledger_update after update on entries
  referencing old table as old_entries new table as new_entries
  for each statement execute function queue_entries();

  create trigger entries_ledger_delete after delete on entries
  referencing old table as old_entries for each statement execute function queue_entries();

  create function queue_renaming() returns trigger language plpgsql as $$
  begin
    -- Or whatever enters or renumbers her at this moment could list her under the old name.
    perform hold_gate(id) from voting_periods where certified_at is null order by id;
    ${queueCandidates('entries', 'entry.candidate_id = new.id')}
    return null;
  end $$;

  create trigger candidates_ledger after update on candidates for each row
  when (old.name <> new.name) execute function queue_renaming();
`)
