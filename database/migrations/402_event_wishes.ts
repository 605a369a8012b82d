import { sqlMigration } from '#database/sql_migration'

export default sqlMigration(`
  create table event_wishes (
    event_key text collate "C" references events on delete cascade,
    user_id integer references users,
    created_at timestamptz not null,
    primary key (event_key, user_id)
  );
  create index event_wishes_by_user on event_wishes (user_id);

  create function erase_event_wishes() returns trigger language plpgsql as $$
  begin
    delete from event_wishes where user_id = new.id;
    return null;
  end $$;

  create trigger users_erase_event_wishes after update of deleted_at on users
  for each row when (new.deleted_at is not null) execute function erase_event_wishes();
`)
