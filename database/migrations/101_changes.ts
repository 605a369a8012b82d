import { sqlMigration } from '#database/sql_migration'

export default sqlMigration(`
  create table changes (
    id bigint generated always as identity primary key,
    actor_kind text not null check (actor_kind in ('staff', 'command', 'system')),
    actor_name text not null,
    action text not null,
    subject_type text not null,
    subject_id text not null,
    before jsonb,
    after jsonb,
    reason text,
    created_at timestamptz not null
  );
  create index changes_by_subject on changes (subject_type, subject_id, id);

  create trigger changes_append_only before update or delete or truncate on changes
  for each statement execute function refuse_change();
`)
