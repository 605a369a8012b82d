import { sqlMigration } from '#database/sql_migration'

export default sqlMigration(`
  -- For any table whose rows belong to a period and are frozen with its result.
  create function guard_until_certified() returns trigger language plpgsql as $$
  declare
    period integer := coalesce(old.period_id, new.period_id);
  begin
    if new.period_id <> period then perform refuse(tg_table_name || '_append_only'); end if;
    perform hold_gate(period);
    if exists (select from voting_periods where id = period and certified_at is not null) then
      perform refuse('period_certified');
    end if;
    return coalesce(new, old);
  end $$;

  create table divisions (
    id integer generated always as identity primary key,
    period_id integer not null references voting_periods on delete cascade,
    name text not null constraint divisions_named check (btrim(name) <> ''),
    name_en text,
    display_order integer not null,
    constraint divisions_one_per_name unique (period_id, name),
    unique (period_id, id)
  );

  create trigger divisions_guard before insert or update or delete on divisions
  for each row execute function guard_until_certified();

  alter table entries
    add column division_id integer,
    -- Why she was last moved, where that took a reason.
    add column division_reason text,
    -- Her places in the certified result, which in a scored period are not those of her votes.
    add column certified_rank integer,
    add column certified_division_rank integer,
    add constraint entries_division foreign key (period_id, division_id)
      references divisions (period_id, id);

  alter table entries disable trigger user;
  update entries set certified_rank = ranked.rank
  from (
    select id, rank() over (partition by period_id order by certified_votes desc)
    from entries where certified_votes is not null and withdrawn_at is null
  ) ranked where ranked.id = entries.id;
  alter table entries enable trigger user;
`)
