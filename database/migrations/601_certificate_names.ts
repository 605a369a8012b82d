import { sqlMigration } from '#database/sql_migration'

export default sqlMigration(`
  alter table voting_periods
    -- What the contest was called while it ran. Null in a draft.
    add column contest_name text,
    add column contest_name_en text,
    -- The English names on the certificate. The Japanese ones are in the signed result.
    add column certified_name_en text;
  alter table entries add column certified_name_en text;

  update voting_periods set
    contest_name = coalesce((select contest_name from site_settings), 'Tiara'),
    contest_name_en = (select contest_name_en from site_settings),
    certified_name_en = case when certified_at is not null then name_en end
  where activated_at is not null;

  alter table entries disable trigger user;
  update entries set certified_name_en = name_en
  from candidates where candidates.id = candidate_id and certified_votes is not null;
  alter table entries enable trigger user;

  -- A period takes the contest's name when it becomes public, and again if it is reopened.
  create function name_contest() returns trigger language plpgsql as $$
  begin
    if old.certified_at is not null then
      if (new.contest_name, new.contest_name_en, new.certified_name_en)
        is distinct from (old.contest_name, old.contest_name_en, old.certified_name_en) then
        perform refuse('period_certified');
      end if;
    elsif new.contest_name is null or new.ends_at > old.ends_at then
      new.contest_name := coalesce((select contest_name from site_settings), 'Tiara');
      new.contest_name_en := (select contest_name_en from site_settings);
    end if;
    return new;
  end $$;

  create trigger voting_periods_name_contest before insert or update on voting_periods
  for each row when (new.activated_at is not null) execute function name_contest();

  -- It follows a renaming until voting closes.
  create function rename_contest() returns trigger language plpgsql as $$
  begin
    update voting_periods period
    set contest_name = new.contest_name, contest_name_en = new.contest_name_en
    where is_active and certified_at is null and new.updated_at < closes_at(period)
      and (contest_name, contest_name_en) is distinct from (new.contest_name, new.contest_name_en);
    return null;
  end $$;

  create trigger site_settings_rename_contest after insert or update on site_settings
  for each row execute function rename_contest();
`)
