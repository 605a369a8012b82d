import { sqlMigration } from '#database/sql_migration'

export const REPAIRS = `
  -- Only the change log knows that an archived event or a draft was last a cancelled one.
  update events set was_cancelled = true, revision = revision + 1
  from (
    select distinct on (key) key, action, earlier ->> 'status' as status
    from changes,
      jsonb_array_elements(coalesce(before -> 'rows', jsonb_build_array(before))) earlier,
      coalesce(earlier ->> 'key', subject_id) key
    where subject_type = 'events'
      and (action = 'event.delete' or earlier ->> 'status' in ('published', 'cancelled'))
    order by key, id desc
  ) last
  where events.key = last.key and events.status in ('archived', 'draft')
    and (last.action, last.status) = ('event.update', 'cancelled');

  update events set ticket_types = replace(ticket_types::text, '"currency": "YEN"', '"currency": "JPY"')::jsonb
  where ticket_types @> '[{"currency": "YEN"}]';
`

export default sqlMigration(REPAIRS)
