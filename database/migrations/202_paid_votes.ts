import { sqlMigration } from '#database/sql_migration'

export default sqlMigration(`
  alter table votes add constraint votes_purchase foreign key (purchase_id) references purchases;
  alter table voidings add constraint voidings_purchase foreign key (purchase_id) references purchases;

  -- A purchase's votes arrive all in one statement, once it has succeeded, and are what it bought.
  create function check_paid_votes() returns trigger language plpgsql as $$
  begin
    if not exists (select from new_votes where purchase_id is not null) then return null; end if;

    if exists (
      select from (
        select distinct purchase_id, user_id, period_id, candidate_id from new_votes
      ) cast_for
      join purchases purchase on purchase.id = cast_for.purchase_id
      where purchase.status <> 'succeeded'
        or (purchase.user_id, purchase.period_id, purchase.candidate_id)
          <> (cast_for.user_id, cast_for.period_id, cast_for.candidate_id)
        or purchase.votes <> (select count(*) from votes where purchase_id = purchase.id)
    ) then
      perform refuse('purchases_match_votes');
    end if;
    return null;
  end $$;

  create trigger votes_1_check_paid after insert on votes referencing new table as new_votes
  for each statement execute function check_paid_votes();

  -- Runs at commit. Its argument names the column that holds the purchase's id.
  create function match_status_with_votes() returns trigger language plpgsql as $$
  declare
    checked uuid := to_jsonb(new) ->> tg_argv[0];
    is_counted boolean := exists (select from votes where purchase_id = checked)
      and (select count(*) from voidings where purchase_id = checked) % 2 = 0;
  begin
    if is_counted <> (select status = 'succeeded' from purchases where id = checked) then
      perform refuse('purchases_match_votes');
    end if;
    return null;
  end $$;

  create constraint trigger purchases_match_votes after update on purchases
  deferrable initially deferred for each row when (old.status <> new.status)
  execute function match_status_with_votes('id');

  create constraint trigger voidings_match_purchase after insert on voidings
  deferrable initially deferred for each row when (new.purchase_id is not null)
  execute function match_status_with_votes('purchase_id');
`)
