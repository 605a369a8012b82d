import { sqlMigration } from '#database/sql_migration'

export default sqlMigration(`
  -- Her name as the buyer saw it, which the invoice keeps.
  alter table purchases add column candidate_name text, add column candidate_name_en text;

  alter table purchases disable trigger user;
  update purchases set candidate_name = name, candidate_name_en = name_en
  from candidates where candidates.id = candidate_id;
  alter table purchases enable trigger user;
  alter table purchases alter candidate_name set not null;

  create function copy_candidate_name() returns trigger language plpgsql as $$
  begin
    select name, name_en into new.candidate_name, new.candidate_name_en
    from candidates where id = new.candidate_id;
    if not found then perform refuse('purchases_entry'); end if;
    return new;
  end $$;

  create trigger purchases_copy_name before insert on purchases
  for each row execute function copy_candidate_name();
`)
