-- Dumped from database version 15.20 (Debian 15.20-0+deb12u1)
-- Dumped by pg_dump version 15.20 (Debian 15.20-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA pgboss;
CREATE TYPE pgboss.job_state AS ENUM (
    'created',
    'retry',
    'active',
    'completed',
    'cancelled',
    'failed'
);
CREATE DOMAIN public.staff_role AS text
	CONSTRAINT staff_role_check CHECK ((VALUE = ANY (ARRAY['owner'::text, 'editor'::text, 'auditor'::text])));
CREATE FUNCTION pgboss.create_queue(queue_name text, options jsonb) RETURNS void
    LANGUAGE plpgsql
    AS $_$
    DECLARE
      tablename varchar := CASE WHEN options->>'partition' = 'true'
                            THEN 'j' || encode(sha224(queue_name::bytea), 'hex')
                            ELSE 'job_common'
                            END;
      queue_created_on timestamptz;
    BEGIN

      WITH q as (
        INSERT INTO pgboss.queue (
          name,
          policy,
          retry_limit,
          retry_delay,
          retry_backoff,
          retry_delay_max,
          expire_seconds,
          retention_seconds,
          deletion_seconds,
          warning_queued,
          dead_letter,
          partition,
          table_name,
          heartbeat_seconds,
          notify,
          created_on,
          updated_on
        )
        VALUES (
          queue_name,
          options->>'policy',
          COALESCE((options->>'retryLimit')::int, 2),
          COALESCE((options->>'retryDelay')::int, 0),
          COALESCE((options->>'retryBackoff')::bool, false),
          (options->>'retryDelayMax')::int,
          COALESCE((options->>'expireInSeconds')::int, 900),
          COALESCE((options->>'retentionSeconds')::int, 1209600),
          COALESCE((options->>'deleteAfterSeconds')::int, 604800),
          COALESCE((options->>'warningQueueSize')::int, 0),
          options->>'deadLetter',
          COALESCE((options->>'partition')::bool, false),
          tablename,
          (options->>'heartbeatSeconds')::int,
          COALESCE((options->>'notify')::bool, false),
          pgboss.job_now(),
          pgboss.job_now()
        )
        ON CONFLICT DO NOTHING
        RETURNING created_on
      )
      SELECT created_on into queue_created_on from q;

      IF queue_created_on IS NULL OR options->>'partition' IS DISTINCT FROM 'true' THEN
        RETURN;
      END IF;

      EXECUTE format('CREATE TABLE pgboss.%I (LIKE pgboss.job INCLUDING DEFAULTS)', tablename);

      EXECUTE pgboss.job_table_format($cmd$ALTER TABLE pgboss.job ADD PRIMARY KEY (name, id)$cmd$, tablename);
      EXECUTE pgboss.job_table_format($cmd$ALTER TABLE pgboss.job ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES pgboss.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED$cmd$, tablename);
      EXECUTE pgboss.job_table_format($cmd$ALTER TABLE pgboss.job ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED$cmd$, tablename);

      EXECUTE pgboss.job_table_format($cmd$CREATE INDEX job_i11 ON pgboss.job (name, priority DESC, created_on, start_after) WHERE state < 'active' AND NOT blocked$cmd$, tablename);
      EXECUTE pgboss.job_table_format($cmd$CREATE UNIQUE INDEX job_i4 ON pgboss.job (name, singleton_on, COALESCE(singleton_key, '')) WHERE state <> 'cancelled' AND singleton_on IS NOT NULL$cmd$, tablename);
      EXECUTE pgboss.job_table_format($cmd$CREATE INDEX job_i7 ON pgboss.job (name, group_id) WHERE state = 'active' AND group_id IS NOT NULL$cmd$, tablename);
      EXECUTE pgboss.job_table_format($cmd$CREATE INDEX job_i9 ON pgboss.job (name, id) WHERE blocking AND state = 'completed'$cmd$, tablename);
      EXECUTE pgboss.job_table_format($cmd$CREATE INDEX job_i12 ON pgboss.job (source_root_id) WHERE source_root_id IS NOT NULL$cmd$, tablename);
      EXECUTE pgboss.job_table_format($cmd$CREATE UNIQUE INDEX job_i13 ON pgboss.job (name, singleton_key) WHERE state = 'created' AND upsert_by_key$cmd$, tablename);
      EXECUTE pgboss.job_table_format($cmd$CREATE INDEX job_i14 ON pgboss.job (name, state, blocked, start_after) WHERE state IN ('created', 'retry', 'active', 'failed')$cmd$, tablename);
      EXECUTE pgboss.job_table_format($cmd$CREATE INDEX job_i15 ON pgboss.job (name, created_on)$cmd$, tablename);
      EXECUTE pgboss.job_table_format($cmd$CREATE INDEX job_i16 ON pgboss.job (name, completed_on) WHERE completed_on IS NOT NULL$cmd$, tablename);
      EXECUTE pgboss.job_table_format($cmd$CREATE INDEX job_i17 ON pgboss.job (name, singleton_key, created_on) WHERE state < 'active' AND singleton_key IS NOT NULL$cmd$, tablename);

      IF options->>'policy' = 'short' THEN
        EXECUTE pgboss.job_table_format($cmd$CREATE UNIQUE INDEX job_i1 ON pgboss.job (name, COALESCE(singleton_key, '')) WHERE state = 'created' AND policy = 'short'$cmd$, tablename);
      ELSIF options->>'policy' = 'singleton' THEN
        EXECUTE pgboss.job_table_format($cmd$CREATE UNIQUE INDEX job_i2 ON pgboss.job (name, COALESCE(singleton_key, '')) WHERE state = 'active' AND policy = 'singleton'$cmd$, tablename);
      ELSIF options->>'policy' = 'stately' THEN
        EXECUTE pgboss.job_table_format($cmd$CREATE UNIQUE INDEX job_i3 ON pgboss.job (name, state, COALESCE(singleton_key, '')) WHERE state <= 'active' AND policy = 'stately'$cmd$, tablename);
      ELSIF options->>'policy' = 'exclusive' THEN
        EXECUTE pgboss.job_table_format($cmd$CREATE UNIQUE INDEX job_i6 ON pgboss.job (name, COALESCE(singleton_key, '')) WHERE state <= 'active' AND policy = 'exclusive'$cmd$, tablename);
      ELSIF options->>'policy' = 'key_strict_fifo' THEN
        EXECUTE pgboss.job_table_format($cmd$CREATE UNIQUE INDEX job_i8 ON pgboss.job (name, singleton_key) WHERE state IN ('active', 'retry', 'failed') AND policy = 'key_strict_fifo'$cmd$, tablename);
        EXECUTE pgboss.job_table_format($cmd$CREATE INDEX job_i10 ON pgboss.job (name, singleton_key, state DESC, created_on, id) INCLUDE (start_after) WHERE state < 'active' AND NOT blocked AND policy = 'key_strict_fifo'$cmd$, tablename);
        EXECUTE pgboss.job_table_format($cmd$ALTER TABLE pgboss.job ADD CONSTRAINT job_key_strict_fifo_singleton_key_check CHECK (NOT (policy = 'key_strict_fifo' AND singleton_key IS NULL))$cmd$, tablename);
      END IF;

      EXECUTE format('ALTER TABLE pgboss.%I ADD CONSTRAINT cjc CHECK (name=%L)', tablename, queue_name);
      EXECUTE format('ALTER TABLE pgboss.job ATTACH PARTITION pgboss.%I FOR VALUES IN (%L)', tablename, queue_name);
    END;
    $_$;
CREATE FUNCTION pgboss.delete_queue(queue_name text) RETURNS void
    LANGUAGE plpgsql
    AS $$
    DECLARE
      v_table varchar;
      v_partition bool;
    BEGIN
      
      SELECT table_name, partition
      FROM pgboss.queue
      WHERE name = queue_name
      INTO v_table, v_partition;

      IF v_partition THEN
        EXECUTE format('DROP TABLE IF EXISTS pgboss.%I', v_table);
      ELSE
        EXECUTE format('DELETE FROM pgboss.%I WHERE name = %L', v_table, queue_name);
      END IF;
    
      DELETE FROM pgboss.queue WHERE name = queue_name;
    END;
    $$;
CREATE FUNCTION pgboss.job_now() RETURNS timestamp with time zone
    LANGUAGE sql STABLE
    AS $$
      SELECT pg_catalog.now();
    $$;
CREATE FUNCTION pgboss.job_table_format(command text, table_name text) RETURNS text
    LANGUAGE sql IMMUTABLE
    AS $_$
      SELECT format(
        regexp_replace(
          regexp_replace(command, '\.job\y', '.%1$I', 'g'),
          '\yjob_i(\d+)', '%1$s_i\1', 'g'
        ),
        table_name
      );
    $_$;
CREATE FUNCTION pgboss.job_table_run(command text, tbl_name text DEFAULT NULL::text, queue_name text DEFAULT NULL::text) RETURNS void
    LANGUAGE plpgsql
    AS $$
    DECLARE
      tbl RECORD;
    BEGIN
      IF queue_name IS NOT NULL THEN
        SELECT table_name INTO tbl_name FROM pgboss.queue WHERE name = queue_name;
      END IF;

      IF tbl_name IS NOT NULL THEN
        EXECUTE pgboss.job_table_format(command, tbl_name);
        RETURN;
      END IF;

      EXECUTE pgboss.job_table_format(command, 'job_common');

      FOR tbl IN SELECT table_name FROM pgboss.queue WHERE partition = true
      LOOP
        EXECUTE pgboss.job_table_format(command, tbl.table_name);
      END LOOP;
    END;
    $$;
CREATE FUNCTION pgboss.job_table_run_async(command_name text, version integer, command text, tbl_name text DEFAULT NULL::text, queue_name text DEFAULT NULL::text) RETURNS void
    LANGUAGE plpgsql
    AS $$
    BEGIN
      IF queue_name IS NOT NULL THEN
        SELECT table_name INTO tbl_name FROM pgboss.queue WHERE name = queue_name;
      END IF;

      IF tbl_name IS NOT NULL THEN
        INSERT INTO pgboss.bam (name, version, status, queue, table_name, command)
        VALUES (
          command_name,
          version,
          'pending',
          queue_name,
          tbl_name,
          pgboss.job_table_format(command, tbl_name)
        );
        RETURN;
      END IF;

      INSERT INTO pgboss.bam (name, version, status, queue, table_name, command)
      SELECT
        command_name,
        version,
        'pending',
        NULL,
        'job_common',
        pgboss.job_table_format(command, 'job_common')
      UNION ALL
      SELECT
        command_name,
        version,
        'pending',
        queue.name,
        queue.table_name,
        pgboss.job_table_format(command, queue.table_name)
      FROM pgboss.queue
      WHERE partition = true;
    END;
    $$;
CREATE FUNCTION public.check_image_positions() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
  begin
    if exists (
      select from candidate_images where candidate_id in (new.candidate_id, old.candidate_id)
      group by candidate_id having max(position) >= count(*)
    ) then
      perform refuse('candidate_images_no_gaps');
    end if;
    return null;
  end $$;
CREATE FUNCTION public.check_new_purchase() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
  declare
    broken text;
  begin
    perform hold_gate(new.period_id);
    select case
      when new.status <> 'processing' then 'purchases_status_order'
      when not period.is_active or period.certified_at is not null
        or new.created_at >= closes_at(period) then 'purchases_before_close'
      when new.created_at < period.starts_at then 'purchases_after_start'
      when period.pause <> 'none' then 'purchases_not_paused'
      when entry.withdrawn_at is not null then 'purchases_candidate_standing'
      when buyer.banned_at is not null or buyer.deleted_at is not null then 'purchases_buyer_allowed'
    end into broken
    from voting_periods period, entries entry, users buyer
    where period.id = new.period_id and buyer.id = new.user_id
      and (entry.period_id, entry.candidate_id) = (new.period_id, new.candidate_id);

    if broken is not null then perform refuse(broken); end if;
    return new;
  end $$;
CREATE FUNCTION public.check_paid_votes() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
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
CREATE FUNCTION public.check_votes() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
  declare
    broken text;
  begin
    perform hold_gate(period_id) from (select distinct period_id from new_votes order by 1) gates;

    select rule into broken from (
      select case
        when vote.contest_day <> (vote.cast_at at time zone (select time_zone from installation))::date
          then 'votes_day_matches_time'
        when period.certified_at is not null or vote.cast_at >= closes_at(period)
          then 'votes_before_close'
        when vote.cast_at < period.starts_at then 'votes_after_start'
        when entry.withdrawn_at is not null then 'votes_candidate_standing'
        -- A payment made in time counts even if the news comes after a pause, a ban or a rotation.
        when vote.kind = 'paid' then null
        when not period.is_active then 'votes_before_close'
        when period.pause = 'all' then 'votes_not_paused'
        when voter.banned_at is not null or voter.deleted_at is not null then 'votes_voter_allowed'
        when voter.carried_vote_day = vote.contest_day then 'votes_one_free_per_day'
      end as rule
      from new_votes vote
      join voting_periods period on period.id = vote.period_id
      join entries entry on (entry.period_id, entry.candidate_id) = (vote.period_id, vote.candidate_id)
      join users voter on voter.id = vote.user_id
    ) checked where rule is not null limit 1;

    if broken is not null then perform refuse(broken); end if;
    return null;
  end $$;
CREATE FUNCTION public.close_image_gaps() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
  begin
    update candidate_images image set position = kept.position
    from (
      select id, row_number() over (partition by candidate_id order by position) - 1 as position
      from candidate_images where candidate_id in (select candidate_id from removed)
    ) kept
    where image.id = kept.id and image.position <> kept.position;
    return null;
  end $$;


SET default_tablespace = '';

SET default_table_access_method = heap;
CREATE TABLE public.voting_periods (
    id integer NOT NULL,
    name text NOT NULL,
    name_en text,
    starts_at timestamp with time zone NOT NULL,
    ends_at timestamp with time zone NOT NULL,
    closed_at timestamp with time zone,
    is_active boolean DEFAULT false NOT NULL,
    activated_at timestamp with time zone,
    scheduled_at timestamp with time zone,
    certified_at timestamp with time zone,
    results_visibility text DEFAULT 'full'::text NOT NULL,
    results_hidden_from timestamp with time zone,
    rotates_order boolean DEFAULT false NOT NULL,
    pause text DEFAULT 'none'::text NOT NULL,
    pause_notice text,
    pause_notice_en text,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    scheduled_carry text,
    schedule_obstacle jsonb,
    CONSTRAINT voting_periods_active_is_public CHECK (((activated_at IS NOT NULL) OR (NOT is_active))),
    CONSTRAINT voting_periods_end_after_start CHECK ((ends_at > starts_at)),
    CONSTRAINT voting_periods_named CHECK ((btrim(name) <> ''::text)),
    CONSTRAINT voting_periods_pause_check CHECK ((pause = ANY (ARRAY['none'::text, 'sales'::text, 'all'::text]))),
    CONSTRAINT voting_periods_results_visibility_check CHECK ((results_visibility = ANY (ARRAY['full'::text, 'ranks'::text, 'hidden'::text]))),
    CONSTRAINT voting_periods_scheduled_carry_check CHECK ((scheduled_carry ~ '^(all|none|[1-9][0-9]{0,5})$'::text))
);
CREATE FUNCTION public.closes_at(period public.voting_periods) RETURNS timestamp with time zone
    LANGUAGE sql STABLE
    RETURN COALESCE((period).closed_at, ((period).ends_at + '00:00:01'::interval));
CREATE TABLE public.installation (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    mode text NOT NULL,
    stripe_key_kind text,
    time_zone text NOT NULL,
    packages_seeded_at timestamp with time zone,
    furnished_at timestamp with time zone,
    CONSTRAINT installation_mode_check CHECK ((mode = ANY (ARRAY['local'::text, 'live'::text]))),
    CONSTRAINT installation_stripe_key_kind_check CHECK ((stripe_key_kind = ANY (ARRAY['test'::text, 'live'::text])))
);
CREATE FUNCTION public.contest_time_zone() RETURNS text
    LANGUAGE sql STABLE
    RETURN (SELECT installation.time_zone FROM public.installation);
CREATE FUNCTION public.erase_event_wishes() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
  begin
    delete from event_wishes where user_id = new.id;
    return null;
  end $$;
CREATE FUNCTION public.forget_network_of_user() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
  begin
    delete from voter_networks where user_id = new.id;
    return null;
  end $$;
CREATE FUNCTION public.forget_networks_of_period() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
  begin
    delete from voter_networks where seen_at < closes_at(new) or not exists (
      select from voting_periods where certified_at is null and ends_at > new.ends_at
    );
    return null;
  end $$;
CREATE FUNCTION public.guard_entry() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
  declare
    entry entries := coalesce(old, new);
  begin
    if tg_op = 'UPDATE' and (new.period_id, new.candidate_id) <> (old.period_id, old.candidate_id) then
      perform refuse('entries_append_only');
    end if;
    perform shut_gate(entry.period_id);
    if exists (select from voting_periods where id = entry.period_id and certified_at is not null) then
      perform refuse('period_certified');
    end if;
    return coalesce(new, old);
  end $$;
CREATE FUNCTION public.guard_period() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
  begin
    if tg_op = 'DELETE' then
      if old.activated_at is not null then perform refuse('voting_periods_kept'); end if;
      return old;
    end if;
    if old.activated_at is not null and new.activated_at is null then
      perform refuse('voting_periods_kept');
    end if;
    if old.certified_at is not null
      and (new.starts_at, new.ends_at, new.closed_at, new.certified_at)
        is distinct from (old.starts_at, old.ends_at, old.closed_at, old.certified_at) then
      perform refuse('period_certified');
    end if;
    perform shut_gate(old.id);
    return new;
  end $$;
CREATE FUNCTION public.guard_purchase() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
  declare
    changing text[] := '{status, has_voucher, failure, updated_at}';
  begin
    -- These are written once.
    changing := changing || array(
      select name from unnest('{session_id, payment_intent_id, paid_at, refund_cause}'::text[]) name
      where to_jsonb(old) ->> name is null
    );
    if to_jsonb(new) - changing <> to_jsonb(old) - changing then
      perform refuse('purchases_append_only');
    end if;

    if new.status <> old.status and (old.status, new.status) not in (
      ('processing', 'succeeded'), ('processing', 'refund_due'), ('processing', 'failed'),
      ('failed', 'succeeded'), ('failed', 'refund_due'),
      ('succeeded', 'refunded'), ('succeeded', 'disputed'),
      ('refund_due', 'refunded'), ('refund_due', 'disputed'),
      ('disputed', 'succeeded'), ('disputed', 'refund_due'), ('disputed', 'refunded')
    ) then
      perform refuse('purchases_status_order');
    end if;
    return new;
  end $$;
CREATE FUNCTION public.guard_user() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
  begin
    if old.deleted_at is not null and new.deleted_at is null then
      perform refuse('users_stay_deleted');
    end if;
    -- Otherwise her votes could be handed to someone else.
    if new.provider <> old.provider or new.provider_id <> old.provider_id then
      perform refuse('users_keep_identity');
    end if;
    if (old.banned_at is null and new.banned_at is not null)
      or (old.deleted_at is null and new.deleted_at is not null) then
      new.session_version := old.session_version + 1;
    end if;
    return new;
  end $$;
CREATE FUNCTION public.hold_gate(period_id integer) RETURNS void
    LANGUAGE sql
    RETURN pg_advisory_xact_lock_shared(1, period_id);
CREATE FUNCTION public.keep_an_owner() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
  begin
    -- Two owners who remove each other at once would each still see the other.
    perform pg_advisory_xact_lock(31, 0);
    if not exists (select from staff_members where role = 'owner' and password_hash is not null) then
      perform refuse('staff_members_keep_an_owner');
    end if;
    return null;
  end $$;
CREATE FUNCTION public.ledger_hour(at timestamp with time zone) RETURNS timestamp with time zone
    LANGUAGE sql IMMUTABLE
    RETURN date_bin('01:00:00'::interval, at, '2000-01-01 00:00:00+00'::timestamp with time zone);
CREATE FUNCTION public.ledger_time(at timestamp with time zone) RETURNS text
    LANGUAGE sql STABLE
    RETURN to_char((at AT TIME ZONE 'UTC'::text), 'YYYY-MM-DD"T"HH24:MI:SS"Z"'::text);
CREATE TABLE public.ledger_entries (
    period_id integer NOT NULL,
    "position" integer NOT NULL,
    at timestamp with time zone NOT NULL,
    candidate_id integer,
    votes integer,
    salt uuid NOT NULL,
    kind text NOT NULL,
    receipt bytea,
    details json
);
CREATE FUNCTION public.ledger_line(entry public.ledger_entries) RETURNS text
    LANGUAGE sql STABLE
    RETURN concat('{"type":"', (entry).kind, '"', (',"candidate":'::text || (entry).candidate_id), (',"votes":'::text || (entry).votes), ',"at":"', public.ledger_time((entry).at), '"', ((',"receipt":"'::text || encode((entry).receipt, 'hex'::text)) || '"'::text), (',"details":'::text || ((entry).details)::text), ',"salt":"', encode(uuid_send((entry).salt), 'hex'::text), '"}');
CREATE FUNCTION public.ledger_leaf(entry public.ledger_entries) RETURNS bytea
    LANGUAGE sql STABLE
    RETURN sha256((decode('00'::text, 'hex'::text) || convert_to(public.ledger_line(entry), 'UTF8'::name)));
CREATE FUNCTION public.match_status_with_votes() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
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
CREATE FUNCTION public.number_voiding() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
  declare
    vote votes;
  begin
    if new.vote_id is not null then
      select * into vote from votes where id = new.vote_id;
      if vote.kind = 'paid' then perform refuse('voidings_paid_follow_purchase'); end if;
      new.turn := (select count(*) + 1 from voidings where vote_id = new.vote_id);
    elsif new.purchase_id is not null then
      select * into vote from votes where purchase_id = new.purchase_id limit 1;
      if not found then perform refuse('voidings_need_votes'); end if;
      new.turn := (select count(*) + 1 from voidings where purchase_id = new.purchase_id);
    end if;
    perform hold_gate(vote.period_id);
    return new;
  end $$;
CREATE FUNCTION public.queue_deadline_changes() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
  begin
    insert into ledger_queue (period_id, kind, at, details)
    select period_id, 'deadline', created_at, jsonb_build_object(
      'from', ledger_time(old_ends_at), 'to', ledger_time(new_ends_at), 'reason', reason)
    from new_changes order by id;
    return null;
  end $$;
CREATE FUNCTION public.queue_entries() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
  begin
    if tg_op = 'INSERT' then
      
    insert into ledger_queue (period_id, kind, candidate_id, details)
    select entry.period_id, 'candidate', entry.candidate_id,
      jsonb_build_object('number', entry.number, 'name', candidate.name)
    from new_entries entry
    join candidates candidate on candidate.id = entry.candidate_id
    join voting_periods period on period.id = entry.period_id and period.activated_at is not null
    where true order by entry.number;
      
    insert into ledger_queue (period_id, kind, candidate_id, at)
    select entry.period_id, case when withdrawn_at is null then 'return' else 'withdrawal' end,
      entry.candidate_id, withdrawn_at
    from new_entries entry
    join voting_periods period on period.id = entry.period_id and period.activated_at is not null
    where withdrawn_at is not null;
    elsif tg_op = 'UPDATE' then
      
    insert into ledger_queue (period_id, kind, candidate_id, details)
    select entry.period_id, 'candidate', entry.candidate_id,
      jsonb_build_object('number', entry.number, 'name', candidate.name)
    from new_entries entry
    join candidates candidate on candidate.id = entry.candidate_id
    join voting_periods period on period.id = entry.period_id and period.activated_at is not null
    where exists (
    select from old_entries was
    where was.id = entry.id and (was.number) <> (entry.number)) order by entry.number;
      
    insert into ledger_queue (period_id, kind, candidate_id, at)
    select entry.period_id, case when withdrawn_at is null then 'return' else 'withdrawal' end,
      entry.candidate_id, withdrawn_at
    from new_entries entry
    join voting_periods period on period.id = entry.period_id and period.activated_at is not null
    where exists (
    select from old_entries was
    where was.id = entry.id and (was.withdrawn_at is null) <> (entry.withdrawn_at is null));
    else
      insert into ledger_queue (period_id, kind, candidate_id)
      select period_id, 'removal', candidate_id from old_entries
      join voting_periods period on period.id = period_id and period.activated_at is not null;
    end if;
    return null;
  end $$;
CREATE FUNCTION public.queue_opening() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
  begin
    insert into ledger_queue (period_id, kind, at, details)
    values (new.id, 'opening', new.activated_at,
      jsonb_build_object('name', new.name, 'endsAt', ledger_time(new.ends_at)));
    
    insert into ledger_queue (period_id, kind, candidate_id, details)
    select entry.period_id, 'candidate', entry.candidate_id,
      jsonb_build_object('number', entry.number, 'name', candidate.name)
    from entries entry
    join candidates candidate on candidate.id = entry.candidate_id
    join voting_periods period on period.id = entry.period_id and period.activated_at is not null
    where entry.period_id = new.id order by entry.number;
    
    insert into ledger_queue (period_id, kind, candidate_id, at)
    select entry.period_id, case when withdrawn_at is null then 'return' else 'withdrawal' end,
      entry.candidate_id, withdrawn_at
    from entries entry
    join voting_periods period on period.id = entry.period_id and period.activated_at is not null
    where entry.period_id = new.id and withdrawn_at is not null;
    return null;
  end $$;
CREATE FUNCTION public.queue_renaming() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
  begin
    -- Or whatever enters or renumbers her at this moment could list her under the old name.
    perform hold_gate(id) from voting_periods where certified_at is null order by id;
    
    insert into ledger_queue (period_id, kind, candidate_id, details)
    select entry.period_id, 'candidate', entry.candidate_id,
      jsonb_build_object('number', entry.number, 'name', candidate.name)
    from entries entry
    join candidates candidate on candidate.id = entry.candidate_id
    join voting_periods period on period.id = entry.period_id and period.activated_at is not null
    where entry.candidate_id = new.id order by entry.number;
    return null;
  end $$;
CREATE FUNCTION public.queue_voidings() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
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
CREATE FUNCTION public.queue_votes() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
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
CREATE FUNCTION public.receipt_hash(code text) RETURNS bytea
    LANGUAGE sql STABLE
    RETURN sha256(convert_to(code, 'UTF8'::name));
CREATE FUNCTION public.refresh_event_spans() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
  begin
    update events set starts_at = span.starts_at, ends_at = span.ends_at
    from (
      select event_key, coalesce(sessions.starts_at, items.starts_at) as starts_at,
        coalesce(sessions.ends_at, items.ends_at) as ends_at
      from (select distinct event_key from changed) touched,
      lateral (
        select min(start_at) as starts_at, max(session_end(session)) as ends_at
        from event_sessions session where event_key = touched.event_key
      ) sessions,
      lateral (
        select min(starts_at) as starts_at, max(timeline_item_end(item)) as ends_at
        from event_timeline_items item where event_key = touched.event_key
      ) items
    ) span
    where events.key = span.event_key and events.key = any (array(select event_key from changed))
      and (events.starts_at, events.ends_at) is distinct from (span.starts_at, span.ends_at);
    return null;
  end $$;
CREATE FUNCTION public.refuse(rule text) RETURNS void
    LANGUAGE plpgsql
    AS $$
  begin
    raise exception 'refused by rule %', rule using errcode = 'check_violation', constraint = rule;
  end $$;
CREATE FUNCTION public.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
  begin
    perform refuse(tg_table_name || '_append_only');
  end $$;
CREATE FUNCTION public.refuse_same_version() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
  begin
    perform refuse('candidate_images_new_version');
  end $$;
CREATE FUNCTION public.require_settled_purchases() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
  begin
    if exists (select from purchases where period_id = new.id and status = 'processing') then
      perform refuse('period_purchases_settled');
    end if;
    return new;
  end $$;
CREATE TABLE public.event_sessions (
    event_key text NOT NULL COLLATE pg_catalog."C",
    key text NOT NULL COLLATE pg_catalog."C",
    name text,
    open_at timestamp with time zone,
    start_at timestamp with time zone NOT NULL,
    end_at timestamp with time zone,
    venue_key text COLLATE pg_catalog."C",
    revision integer NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    CONSTRAINT event_sessions_check CHECK ((open_at <= start_at)),
    CONSTRAINT event_sessions_check1 CHECK ((end_at > start_at))
);
CREATE FUNCTION public.session_end(session public.event_sessions) RETURNS timestamp with time zone
    LANGUAGE sql STABLE
    RETURN COALESCE((session).end_at, ((session).start_at + '03:00:00'::interval));
CREATE FUNCTION public.shut_gate(period_id integer) RETURNS void
    LANGUAGE sql
    RETURN pg_advisory_xact_lock(1, period_id);
CREATE FUNCTION public.voter_search_text(typed text) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN replace(lower(NORMALIZE(typed, NFKC)), ' '::text, ''::text);
CREATE TABLE public.users (
    id integer NOT NULL,
    provider text NOT NULL,
    provider_id text,
    provider_account_id text,
    name text,
    email text,
    nickname text,
    search_text text GENERATED ALWAYS AS (public.voter_search_text(((((COALESCE(name, ''::text) || chr(10)) || COALESCE(email, ''::text)) || chr(10)) || COALESCE(nickname, ''::text)))) STORED,
    session_version integer DEFAULT 0 NOT NULL,
    carried_vote_day date,
    banned_at timestamp with time zone,
    deleted_at timestamp with time zone,
    last_login_at timestamp with time zone NOT NULL,
    created_at timestamp with time zone NOT NULL,
    CONSTRAINT users_identified_or_anonymised CHECK (
CASE
    WHEN (deleted_at IS NULL) THEN (COALESCE(provider_id, ''::text) <> ''::text)
    ELSE (num_nonnulls(provider_id, provider_account_id, name, email, nickname) = 0)
END),
    CONSTRAINT users_known_provider CHECK ((provider = ANY (ARRAY['facebook'::text, 'instagram'::text]))),
    CONSTRAINT users_nickname_length CHECK (((char_length(nickname) >= 1) AND (char_length(nickname) <= 20)))
);
CREATE FUNCTION public.signed_in_voters(ids integer[]) RETURNS TABLE(voter public.users, last_vote_day date, given_votes json)
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    AS $$
  begin
    return query select users,
      (select max(contest_day) from votes where user_id = users.id and kind = 'free'),
      (select json_object_agg(concat(period_id, ':', candidate_id), votes)
        from supporter_tallies where user_id = users.id)
    from users where id = any(ids);
  end $$;
CREATE FUNCTION public.tally_voidings() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ 
  declare
    own_slot integer := pg_backend_pid() % 16;
    zone text := (select time_zone from installation);
  begin
    
    insert into entry_tallies as tally (period_id, candidate_id, slot, free, paid, voided)
    select period_id, candidate_id, own_slot, 
    coalesce(sum(delta) filter (where kind = 'free'), 0),
    coalesce(sum(delta) filter (where kind = 'paid'), 0), sum(voided)
    from (
      select votes.*, case action when 'void' then -1 else 1 end as delta, -(case action when 'void' then -1 else 1 end) as voided
      from new_voidings join votes on votes.id = new_voidings.vote_id
      union all
      select votes.*, case action when 'void' then -1 else 1 end, -(case action when 'void' then -1 else 1 end)
      from new_voidings join votes on votes.purchase_id = new_voidings.purchase_id) changes group by 1, 2 order by 1, 2
    on conflict (period_id, candidate_id, slot) do update set
      free = tally.free + excluded.free,
      paid = tally.paid + excluded.paid,
      voided = tally.voided + excluded.voided;

    insert into hourly_tallies as tally (period_id, candidate_id, hour, slot, free, paid)
    select period_id, candidate_id, date_trunc('hour', cast_at, zone), own_slot, 
    coalesce(sum(delta) filter (where kind = 'free'), 0),
    coalesce(sum(delta) filter (where kind = 'paid'), 0)
    from (
      select votes.*, case action when 'void' then -1 else 1 end as delta, -(case action when 'void' then -1 else 1 end) as voided
      from new_voidings join votes on votes.id = new_voidings.vote_id
      union all
      select votes.*, case action when 'void' then -1 else 1 end, -(case action when 'void' then -1 else 1 end)
      from new_voidings join votes on votes.purchase_id = new_voidings.purchase_id) changes group by 1, 2, 3 order by 1, 2, 3
    on conflict (period_id, hour, candidate_id, slot) do update set
      free = tally.free + excluded.free,
      paid = tally.paid + excluded.paid;

    insert into daily_tallies as tally (period_id, day, candidate_id, slot, votes)
    select period_id, contest_day, candidate_id, own_slot, sum(delta)
    from (
      select votes.*, case action when 'void' then -1 else 1 end as delta, -(case action when 'void' then -1 else 1 end) as voided
      from new_voidings join votes on votes.id = new_voidings.vote_id
      union all
      select votes.*, case action when 'void' then -1 else 1 end, -(case action when 'void' then -1 else 1 end)
      from new_voidings join votes on votes.purchase_id = new_voidings.purchase_id) changes group by 1, 2, 3 order by 1, 2, 3
    on conflict (period_id, day, candidate_id, slot) do update set votes = tally.votes + excluded.votes;

    with given as (
      select user_id, period_id, candidate_id, sum(delta) as delta
      from (
      select votes.*, case action when 'void' then -1 else 1 end as delta, -(case action when 'void' then -1 else 1 end) as voided
      from new_voidings join votes on votes.id = new_voidings.vote_id
      union all
      select votes.*, case action when 'void' then -1 else 1 end, -(case action when 'void' then -1 else 1 end)
      from new_voidings join votes on votes.purchase_id = new_voidings.purchase_id) changes group by 1, 2, 3
    ), raised as (
      insert into supporter_tallies as tally (user_id, period_id, candidate_id, votes)
      select * from given order by period_id, candidate_id, user_id
      on conflict (user_id, period_id, candidate_id) do update set votes = tally.votes + excluded.votes
      returning *
    ), moved as (
      -- Grouped and not joined: a join planned once for a single vote would crawl through a bulk.
      select period_id, candidate_id, sum(votes) as votes, sum(delta) as delta from (
        select user_id, period_id, candidate_id, votes, 0 as delta from raised
        union all select user_id, period_id, candidate_id, 0, delta from given
      ) halves group by user_id, period_id, candidate_id
    )
    insert into supporter_levels as tally (period_id, candidate_id, votes, slot, supporters)
    select period_id, candidate_id, level, own_slot, sum(step)
    from moved, lateral (values (votes, 1), (votes - delta, -1)) steps (level, step)
    where level > 0 group by 1, 2, 3 order by 1, 2, 3
    on conflict (period_id, candidate_id, votes, slot) do update set
      supporters = tally.supporters + excluded.supporters;
    return null;
  end $$;
CREATE FUNCTION public.tally_votes() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ 
  declare
    own_slot integer := pg_backend_pid() % 16;
    zone text := (select time_zone from installation);
  begin
    
    insert into entry_tallies as tally (period_id, candidate_id, slot, free, paid, voided)
    select period_id, candidate_id, own_slot, 
    coalesce(sum(delta) filter (where kind = 'free'), 0),
    coalesce(sum(delta) filter (where kind = 'paid'), 0), sum(voided)
    from (select *, 1 as delta, 0 as voided from new_votes) changes group by 1, 2 order by 1, 2
    on conflict (period_id, candidate_id, slot) do update set
      free = tally.free + excluded.free,
      paid = tally.paid + excluded.paid,
      voided = tally.voided + excluded.voided;

    insert into hourly_tallies as tally (period_id, candidate_id, hour, slot, free, paid)
    select period_id, candidate_id, date_trunc('hour', cast_at, zone), own_slot, 
    coalesce(sum(delta) filter (where kind = 'free'), 0),
    coalesce(sum(delta) filter (where kind = 'paid'), 0)
    from (select *, 1 as delta, 0 as voided from new_votes) changes group by 1, 2, 3 order by 1, 2, 3
    on conflict (period_id, hour, candidate_id, slot) do update set
      free = tally.free + excluded.free,
      paid = tally.paid + excluded.paid;

    insert into daily_tallies as tally (period_id, day, candidate_id, slot, votes)
    select period_id, contest_day, candidate_id, own_slot, sum(delta)
    from (select *, 1 as delta, 0 as voided from new_votes) changes group by 1, 2, 3 order by 1, 2, 3
    on conflict (period_id, day, candidate_id, slot) do update set votes = tally.votes + excluded.votes;

    with given as (
      select user_id, period_id, candidate_id, sum(delta) as delta
      from (select *, 1 as delta, 0 as voided from new_votes) changes group by 1, 2, 3
    ), raised as (
      insert into supporter_tallies as tally (user_id, period_id, candidate_id, votes)
      select * from given order by period_id, candidate_id, user_id
      on conflict (user_id, period_id, candidate_id) do update set votes = tally.votes + excluded.votes
      returning *
    ), moved as (
      -- Grouped and not joined: a join planned once for a single vote would crawl through a bulk.
      select period_id, candidate_id, sum(votes) as votes, sum(delta) as delta from (
        select user_id, period_id, candidate_id, votes, 0 as delta from raised
        union all select user_id, period_id, candidate_id, 0, delta from given
      ) halves group by user_id, period_id, candidate_id
    )
    insert into supporter_levels as tally (period_id, candidate_id, votes, slot, supporters)
    select period_id, candidate_id, level, own_slot, sum(step)
    from moved, lateral (values (votes, 1), (votes - delta, -1)) steps (level, step)
    where level > 0 group by 1, 2, 3 order by 1, 2, 3
    on conflict (period_id, candidate_id, votes, slot) do update set
      supporters = tally.supporters + excluded.supporters;
    return null;
  end $$;
CREATE TABLE public.event_timeline_items (
    event_key text NOT NULL COLLATE pg_catalog."C",
    key text NOT NULL COLLATE pg_catalog."C",
    title text NOT NULL,
    description text,
    starts_at timestamp with time zone NOT NULL,
    ends_at timestamp with time zone,
    all_day boolean NOT NULL,
    source_url text,
    display_order integer NOT NULL,
    revision integer NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    CONSTRAINT event_timeline_items_check CHECK ((ends_at >= starts_at))
);
CREATE FUNCTION public.timeline_item_end(item public.event_timeline_items) RETURNS timestamp with time zone
    LANGUAGE sql STABLE
    RETURN CASE WHEN (item).all_day THEN (((((COALESCE((item).ends_at, (item).starts_at) AT TIME ZONE public.contest_time_zone()))::date + 1))::timestamp without time zone AT TIME ZONE public.contest_time_zone()) ELSE COALESCE((item).ends_at, (item).starts_at) END;
CREATE TABLE pgboss.bam (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    version integer NOT NULL,
    status text DEFAULT 'pending'::text NOT NULL,
    queue text,
    table_name text NOT NULL,
    command text NOT NULL,
    error text,
    created_on timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    started_on timestamp with time zone,
    completed_on timestamp with time zone
);
CREATE TABLE pgboss.instance (
    id uuid NOT NULL,
    name text,
    host text NOT NULL,
    pid integer NOT NULL,
    version text NOT NULL,
    node_version text NOT NULL,
    application_name text,
    heartbeat_seconds integer NOT NULL,
    supervise boolean NOT NULL,
    schedule boolean NOT NULL,
    migrate boolean NOT NULL,
    persist_queue_stats boolean NOT NULL,
    persist_warnings boolean NOT NULL,
    pool_max integer,
    pool_total integer,
    pool_idle integer,
    pool_waiting integer,
    workers jsonb DEFAULT '[]'::jsonb NOT NULL,
    metrics jsonb,
    config jsonb DEFAULT '{}'::jsonb NOT NULL,
    crash_restarts integer DEFAULT 0 NOT NULL,
    crash_restarts_since timestamp with time zone,
    started_on timestamp with time zone DEFAULT now() NOT NULL,
    heartbeat_on timestamp with time zone DEFAULT now() NOT NULL,
    stopped_on timestamp with time zone
);
CREATE TABLE pgboss.job (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state pgboss.job_state DEFAULT 'created'::pgboss.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    retry_delay_max integer,
    expire_seconds integer DEFAULT 900 NOT NULL,
    deletion_seconds integer DEFAULT 604800 NOT NULL,
    singleton_key text,
    singleton_on timestamp without time zone,
    group_id text,
    group_tier text,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '336:00:00'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    heartbeat_on timestamp with time zone,
    heartbeat_seconds integer,
    blocked boolean DEFAULT false NOT NULL,
    blocking boolean DEFAULT false NOT NULL,
    pending_dependencies integer DEFAULT 0 NOT NULL,
    source_name text,
    source_id uuid,
    source_created_on timestamp with time zone,
    source_retry_count integer,
    source_output jsonb,
    source_root_id uuid,
    trace_context jsonb,
    upsert_by_key boolean
)
PARTITION BY LIST (name);
CREATE TABLE pgboss.job_common (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state pgboss.job_state DEFAULT 'created'::pgboss.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    retry_delay_max integer,
    expire_seconds integer DEFAULT 900 NOT NULL,
    deletion_seconds integer DEFAULT 604800 NOT NULL,
    singleton_key text,
    singleton_on timestamp without time zone,
    group_id text,
    group_tier text,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '336:00:00'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    heartbeat_on timestamp with time zone,
    heartbeat_seconds integer,
    blocked boolean DEFAULT false NOT NULL,
    blocking boolean DEFAULT false NOT NULL,
    pending_dependencies integer DEFAULT 0 NOT NULL,
    source_name text,
    source_id uuid,
    source_created_on timestamp with time zone,
    source_retry_count integer,
    source_output jsonb,
    source_root_id uuid,
    trace_context jsonb,
    upsert_by_key boolean,
    CONSTRAINT job_key_strict_fifo_singleton_key_check CHECK ((NOT ((policy = 'key_strict_fifo'::text) AND (singleton_key IS NULL))))
);
CREATE TABLE pgboss.job_dependency (
    child_name text NOT NULL,
    child_id uuid NOT NULL,
    parent_name text NOT NULL,
    parent_id uuid NOT NULL
);
CREATE TABLE pgboss.queue (
    name text NOT NULL,
    policy text NOT NULL,
    retry_limit integer NOT NULL,
    retry_delay integer NOT NULL,
    retry_backoff boolean NOT NULL,
    retry_delay_max integer,
    expire_seconds integer NOT NULL,
    retention_seconds integer NOT NULL,
    deletion_seconds integer NOT NULL,
    dead_letter text,
    partition boolean NOT NULL,
    table_name text NOT NULL,
    deferred_count integer DEFAULT 0 NOT NULL,
    blocked_count integer DEFAULT 0 NOT NULL,
    queued_count integer DEFAULT 0 NOT NULL,
    ready_count integer DEFAULT 0 NOT NULL,
    warning_queued integer DEFAULT 0 NOT NULL,
    active_count integer DEFAULT 0 NOT NULL,
    failed_count integer DEFAULT 0 NOT NULL,
    total_count integer DEFAULT 0 NOT NULL,
    retained_count integer,
    retained_on timestamp with time zone,
    created_delta integer DEFAULT 0 NOT NULL,
    completed_delta integer DEFAULT 0 NOT NULL,
    failed_delta integer DEFAULT 0 NOT NULL,
    delta_on timestamp with time zone,
    delta_seconds integer,
    wait_bins integer[],
    run_bins integer[],
    ready_oldest_seconds integer,
    ready_history integer[] DEFAULT '{}'::integer[] NOT NULL,
    heartbeat_seconds integer,
    notify boolean DEFAULT false NOT NULL,
    paused_on timestamp with time zone,
    singletons_active text[],
    monitor_claim_on timestamp with time zone,
    monitor_on timestamp with time zone,
    maintain_on timestamp with time zone,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    updated_on timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT queue_check CHECK ((dead_letter IS DISTINCT FROM name))
);
CREATE TABLE pgboss.queue_stats (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    deferred_count integer DEFAULT 0 NOT NULL,
    queued_count integer DEFAULT 0 NOT NULL,
    ready_count integer DEFAULT 0 NOT NULL,
    active_count integer DEFAULT 0 NOT NULL,
    failed_count integer DEFAULT 0 NOT NULL,
    total_count integer DEFAULT 0 NOT NULL,
    created_delta integer,
    completed_delta integer,
    failed_delta integer,
    delta_seconds integer,
    delta_on timestamp with time zone,
    wait_bins integer[],
    run_bins integer[],
    ready_oldest_seconds integer,
    captured_on timestamp with time zone DEFAULT now() NOT NULL
)
PARTITION BY RANGE (captured_on);
CREATE TABLE pgboss.queue_stats_20261231 (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    deferred_count integer DEFAULT 0 NOT NULL,
    queued_count integer DEFAULT 0 NOT NULL,
    ready_count integer DEFAULT 0 NOT NULL,
    active_count integer DEFAULT 0 NOT NULL,
    failed_count integer DEFAULT 0 NOT NULL,
    total_count integer DEFAULT 0 NOT NULL,
    created_delta integer,
    completed_delta integer,
    failed_delta integer,
    delta_seconds integer,
    delta_on timestamp with time zone,
    wait_bins integer[],
    run_bins integer[],
    ready_oldest_seconds integer,
    captured_on timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE pgboss.queue_stats_20270101 (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    deferred_count integer DEFAULT 0 NOT NULL,
    queued_count integer DEFAULT 0 NOT NULL,
    ready_count integer DEFAULT 0 NOT NULL,
    active_count integer DEFAULT 0 NOT NULL,
    failed_count integer DEFAULT 0 NOT NULL,
    total_count integer DEFAULT 0 NOT NULL,
    created_delta integer,
    completed_delta integer,
    failed_delta integer,
    delta_seconds integer,
    delta_on timestamp with time zone,
    wait_bins integer[],
    run_bins integer[],
    ready_oldest_seconds integer,
    captured_on timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE pgboss.schedule (
    name text NOT NULL,
    key text DEFAULT ''::text NOT NULL,
    kind text DEFAULT 'cron'::text NOT NULL,
    cron text NOT NULL,
    timezone text DEFAULT 'UTC'::text,
    data jsonb,
    options jsonb,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    updated_on timestamp with time zone DEFAULT now() NOT NULL,
    last_job_id uuid,
    sent_on timestamp with time zone,
    CONSTRAINT schedule_kind_check CHECK ((kind = ANY (ARRAY['cron'::text, 'rrule'::text])))
);
CREATE TABLE pgboss.subscription (
    event text NOT NULL,
    name text NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    updated_on timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE pgboss.version (
    version integer NOT NULL,
    cron_on timestamp with time zone,
    bam_on timestamp with time zone,
    flow_on timestamp with time zone,
    reindex_on timestamp with time zone,
    monitor_backoff_on timestamp with time zone
);
CREATE TABLE pgboss.warning (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    type text NOT NULL,
    message text NOT NULL,
    data jsonb,
    created_on timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.adonis_schema (
    id integer NOT NULL,
    name character varying(255) NOT NULL,
    batch integer NOT NULL,
    migration_time timestamp with time zone DEFAULT CURRENT_TIMESTAMP
);
CREATE SEQUENCE public.adonis_schema_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.adonis_schema_id_seq OWNED BY public.adonis_schema.id;
CREATE TABLE public.adonis_schema_versions (
    version integer NOT NULL
);
CREATE TABLE public.announcements (
    id integer NOT NULL,
    title text NOT NULL,
    title_en text,
    body text NOT NULL,
    body_en text,
    published_at timestamp with time zone
);
ALTER TABLE public.announcements ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.announcements_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.candidate_image_sizes (
    image_id integer NOT NULL,
    crop text NOT NULL,
    width integer NOT NULL,
    height integer NOT NULL,
    content bytea NOT NULL,
    CONSTRAINT candidate_image_sizes_crop_check CHECK ((crop = ANY (ARRAY['portrait'::text, 'square'::text, 'full'::text, 'preview'::text])))
);
ALTER TABLE ONLY public.candidate_image_sizes ALTER COLUMN content SET STORAGE EXTERNAL;
CREATE TABLE public.candidate_images (
    id integer NOT NULL,
    candidate_id integer NOT NULL,
    content bytea NOT NULL,
    mime_type text NOT NULL,
    "position" integer NOT NULL,
    focal_x integer NOT NULL,
    focal_y integer NOT NULL,
    alt_text text,
    alt_text_en text,
    source_digest text NOT NULL,
    version text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    CONSTRAINT candidate_images_at_most_30 CHECK ((("position" >= 0) AND ("position" <= 29))),
    CONSTRAINT candidate_images_focal_point CHECK ((((focal_x >= 0) AND (focal_x <= 100)) AND ((focal_y >= 0) AND (focal_y <= 100)))),
    CONSTRAINT candidate_images_format CHECK ((mime_type = ANY (ARRAY['image/jpeg'::text, 'image/png'::text, 'image/webp'::text]))),
    CONSTRAINT candidate_images_size CHECK (((octet_length(content) >= 1) AND (octet_length(content) <= ((20 * 1024) * 1024))))
);
ALTER TABLE ONLY public.candidate_images ALTER COLUMN content SET STORAGE EXTERNAL;
ALTER TABLE public.candidate_images ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.candidate_images_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.candidates (
    id integer NOT NULL,
    name text NOT NULL,
    reading text,
    name_en text,
    hometown text,
    hometown_en text,
    age integer,
    height_cm real,
    occupation text,
    occupation_en text,
    hobbies text[] DEFAULT '{}'::text[] NOT NULL,
    hobbies_en text[] DEFAULT '{}'::text[] NOT NULL,
    achievements text[] DEFAULT '{}'::text[] NOT NULL,
    achievements_en text[] DEFAULT '{}'::text[] NOT NULL,
    motto text,
    motto_en text,
    dream text,
    dream_en text,
    message text,
    message_en text,
    social_links text[] DEFAULT '{}'::text[] NOT NULL,
    display_order integer DEFAULT 0 NOT NULL,
    taken_down_at timestamp with time zone,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    CONSTRAINT candidates_age CHECK (((age >= 1) AND (age <= 120))),
    CONSTRAINT candidates_height CHECK (((height_cm >= (50)::double precision) AND (height_cm <= (250)::double precision))),
    CONSTRAINT candidates_named CHECK ((name ~ '[^[:space:]　]'::text)),
    CONSTRAINT candidates_web_links CHECK ((array_to_string(social_links, ' '::text) ~* '^(https?://[^ ]+( |$))*$'::text))
);
ALTER TABLE public.candidates ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.candidates_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.changes (
    id bigint NOT NULL,
    actor_kind text NOT NULL,
    actor_name text NOT NULL,
    action text NOT NULL,
    subject_type text NOT NULL,
    subject_id text NOT NULL,
    before jsonb,
    after jsonb,
    reason text,
    created_at timestamp with time zone NOT NULL,
    CONSTRAINT changes_actor_kind_check CHECK ((actor_kind = ANY (ARRAY['staff'::text, 'command'::text, 'system'::text])))
);
ALTER TABLE public.changes ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.changes_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.voidings (
    id bigint NOT NULL,
    action text NOT NULL,
    vote_id bigint,
    purchase_id uuid,
    turn integer DEFAULT 0 NOT NULL,
    actor_name text NOT NULL,
    reason text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    CONSTRAINT voidings_action_check CHECK ((action = ANY (ARRAY['void'::text, 'reinstate'::text]))),
    CONSTRAINT voidings_give_reason CHECK ((btrim(reason) <> ''::text)),
    CONSTRAINT voidings_one_target CHECK ((num_nonnulls(vote_id, purchase_id) = 1)),
    CONSTRAINT voidings_take_turns CHECK (((action = 'void'::text) = ((turn % 2) = 1)))
);
CREATE TABLE public.votes (
    id bigint NOT NULL,
    period_id integer NOT NULL,
    candidate_id integer NOT NULL,
    user_id integer NOT NULL,
    kind text NOT NULL,
    purchase_id uuid,
    cast_at timestamp with time zone NOT NULL,
    contest_day date NOT NULL,
    receipt_code text,
    CONSTRAINT votes_known_kind CHECK ((kind = ANY (ARRAY['free'::text, 'paid'::text]))),
    CONSTRAINT votes_purchase_only_when_paid CHECK (((kind = 'paid'::text) = (purchase_id IS NOT NULL))),
    CONSTRAINT votes_receipt_only_when_free CHECK (((kind = 'free'::text) = (receipt_code IS NOT NULL)))
);
CREATE VIEW public.counted_votes AS
 SELECT votes.id,
    votes.period_id,
    votes.candidate_id,
    votes.user_id,
    votes.kind,
    votes.purchase_id,
    votes.cast_at,
    votes.contest_day,
    votes.receipt_code
   FROM public.votes
  WHERE ((NOT (EXISTS ( SELECT
           FROM public.voidings
          WHERE (voidings.vote_id = votes.id)
          GROUP BY voidings.vote_id
         HAVING ((count(*) % (2)::bigint) = 1)))) AND (NOT (EXISTS ( SELECT
           FROM public.voidings
          WHERE (voidings.purchase_id = votes.purchase_id)
          GROUP BY voidings.purchase_id
         HAVING ((count(*) % (2)::bigint) = 1)))));
CREATE TABLE public.credit_packages (
    id integer NOT NULL,
    name text NOT NULL,
    name_en text,
    votes integer NOT NULL,
    price_yen integer NOT NULL,
    is_popular boolean DEFAULT false NOT NULL,
    display_order integer DEFAULT 0 NOT NULL,
    is_active boolean DEFAULT true NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    CONSTRAINT credit_packages_chargeable CHECK (((NOT is_active) OR ((price_yen < 1) OR (price_yen > 49)))),
    CONSTRAINT credit_packages_named CHECK ((name ~ '[^[:space:]　]'::text)),
    CONSTRAINT credit_packages_price CHECK (((price_yen >= 0) AND (price_yen <= 99999999))),
    CONSTRAINT credit_packages_votes CHECK (((votes >= 1) AND (votes <= 10000)))
);
ALTER TABLE public.credit_packages ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.credit_packages_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.daily_tallies (
    period_id integer NOT NULL,
    day date NOT NULL,
    candidate_id integer NOT NULL,
    slot smallint NOT NULL,
    votes integer NOT NULL
)
WITH (fillfactor='70');
CREATE TABLE public.deadline_changes (
    id integer NOT NULL,
    period_id integer NOT NULL,
    old_ends_at timestamp with time zone NOT NULL,
    new_ends_at timestamp with time zone NOT NULL,
    reason text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    CONSTRAINT deadline_changes_reason_check CHECK ((btrim(reason) <> ''::text))
);
ALTER TABLE public.deadline_changes ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.deadline_changes_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.deletion_requests (
    confirmation_code text NOT NULL,
    provider text NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.entries (
    id integer NOT NULL,
    period_id integer NOT NULL,
    candidate_id integer NOT NULL,
    number integer NOT NULL,
    withdrawn_at timestamp with time zone,
    certified_votes integer,
    created_at timestamp with time zone NOT NULL,
    CONSTRAINT entries_number_range CHECK (((number >= 0) AND (number <= 999999)))
);
ALTER TABLE public.entries ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.entries_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.entry_tallies (
    period_id integer NOT NULL,
    candidate_id integer NOT NULL,
    slot smallint NOT NULL,
    free integer NOT NULL,
    paid integer NOT NULL,
    voided integer NOT NULL
)
WITH (fillfactor='20');
CREATE TABLE public.event_session_casts (
    event_key text NOT NULL COLLATE pg_catalog."C",
    session_key text NOT NULL COLLATE pg_catalog."C",
    "position" integer NOT NULL,
    project_key text COLLATE pg_catalog."C",
    group_key text COLLATE pg_catalog."C",
    person_key text COLLATE pg_catalog."C",
    CONSTRAINT event_session_casts_check CHECK ((num_nonnulls(project_key, group_key, person_key) >= 1))
);
CREATE TABLE public.event_session_headlines (
    event_key text NOT NULL COLLATE pg_catalog."C",
    session_key text NOT NULL COLLATE pg_catalog."C",
    "position" integer NOT NULL,
    project_key text COLLATE pg_catalog."C",
    group_key text COLLATE pg_catalog."C",
    person_key text COLLATE pg_catalog."C",
    CONSTRAINT event_session_headlines_check CHECK ((num_nonnulls(project_key, group_key, person_key) = 1))
);
CREATE TABLE public.event_wishes (
    event_key text NOT NULL COLLATE pg_catalog."C",
    user_id integer NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.events (
    key text NOT NULL COLLATE pg_catalog."C",
    type text NOT NULL,
    title text NOT NULL,
    subtitle text,
    status text NOT NULL,
    official_url text,
    source_checked_at timestamp with time zone,
    organizer_name text,
    ticket_types jsonb NOT NULL,
    search_text text NOT NULL,
    revision integer NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    starts_at timestamp with time zone,
    ends_at timestamp with time zone,
    CONSTRAINT events_key_check CHECK ((key ~ '^[A-Za-z0-9][A-Za-z0-9_-]*$'::text)),
    CONSTRAINT events_status_check CHECK ((status = ANY (ARRAY['draft'::text, 'published'::text, 'archived'::text, 'cancelled'::text]))),
    CONSTRAINT events_ticket_types_check CHECK ((jsonb_typeof(ticket_types) = 'array'::text)),
    CONSTRAINT events_type_check CHECK ((type = ANY (ARRAY['live'::text, 'fan_meeting'::text, 'release_event'::text, 'stage_play'::text, 'festival'::text, 'broadcast'::text, 'exhibition'::text, 'talk'::text, 'others'::text])))
);
CREATE TABLE public.fraud_group_votes (
    vote_id bigint NOT NULL,
    group_id integer NOT NULL
);
CREATE TABLE public.fraud_groups (
    id integer NOT NULL,
    period_id integer NOT NULL,
    candidate_id integer NOT NULL,
    fingerprint text NOT NULL,
    evidence jsonb NOT NULL,
    accounts integer NOT NULL,
    votes integer NOT NULL,
    status text DEFAULT 'open'::text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    CONSTRAINT fraud_groups_status_check CHECK ((status = ANY (ARRAY['open'::text, 'dismissed'::text, 'voided'::text, 'reinstated'::text])))
);
ALTER TABLE public.fraud_groups ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.fraud_groups_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.fraud_scans (
    period_id integer NOT NULL,
    requested_at timestamp with time zone,
    scanned_at timestamp with time zone,
    votes integer
);
CREATE TABLE public.free_claims (
    period_id integer NOT NULL,
    package_id integer NOT NULL,
    identity_hash text NOT NULL
);
CREATE TABLE public.groups (
    key text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL,
    image_color text,
    image_url text,
    CONSTRAINT groups_key_check CHECK ((key ~ '^[A-Za-z0-9][A-Za-z0-9_-]*$'::text))
);
CREATE TABLE public.hourly_tallies (
    period_id integer NOT NULL,
    hour timestamp with time zone NOT NULL,
    candidate_id integer NOT NULL,
    slot smallint NOT NULL,
    free integer NOT NULL,
    paid integer NOT NULL
)
WITH (fillfactor='70');
CREATE TABLE public.kept_identities (
    identity_hash text NOT NULL,
    carried_vote_day date,
    banned_at timestamp with time zone,
    ban_period_id integer,
    deleted_on date NOT NULL
);
CREATE TABLE public.key_handovers (
    id integer NOT NULL,
    from_key text NOT NULL,
    to_key text NOT NULL,
    signature text NOT NULL,
    created_at timestamp with time zone NOT NULL
);
ALTER TABLE public.key_handovers ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.key_handovers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.ledger_checkpoints (
    id bigint NOT NULL,
    period_id integer NOT NULL,
    size integer NOT NULL,
    root text NOT NULL,
    signed_at timestamp with time zone NOT NULL,
    public_key text NOT NULL,
    signature text NOT NULL,
    peaks bytea NOT NULL,
    is_listed boolean NOT NULL,
    CONSTRAINT ledger_checkpoints_size_check CHECK ((size > 0))
);
ALTER TABLE public.ledger_checkpoints ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.ledger_checkpoints_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.ledger_checks (
    id integer NOT NULL,
    period_id integer NOT NULL,
    entries integer NOT NULL,
    differences jsonb NOT NULL,
    checked_at timestamp with time zone NOT NULL
);
ALTER TABLE public.ledger_checks ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.ledger_checks_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.ledger_nodes (
    period_id integer NOT NULL,
    start integer NOT NULL,
    height smallint NOT NULL,
    hash bytea NOT NULL
);
CREATE TABLE public.ledger_queue (
    id bigint NOT NULL,
    queued_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    at timestamp with time zone,
    period_id integer NOT NULL,
    candidate_id integer,
    votes integer,
    kind text NOT NULL,
    receipt_code text,
    details jsonb
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='10000', vacuum_truncate='false');
ALTER TABLE public.ledger_queue ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.ledger_queue_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.payments (
    id text NOT NULL,
    session_id text NOT NULL,
    purchase_id uuid,
    problem text,
    named_ids jsonb NOT NULL,
    method text,
    currency text NOT NULL,
    amount integer NOT NULL,
    paid_at timestamp with time zone NOT NULL,
    reading bigint NOT NULL,
    refunded_amount integer DEFAULT 0 NOT NULL,
    refund_status text,
    chargeback text,
    lost_amount integer DEFAULT 0 NOT NULL,
    repaid_amount integer DEFAULT 0 NOT NULL,
    refund_wanted_at timestamp with time zone,
    refund_error text,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    CONSTRAINT payments_amount_check CHECK ((amount >= 0)),
    CONSTRAINT payments_chargeback_check CHECK ((chargeback = ANY (ARRAY['open'::text, 'won'::text, 'lost'::text]))),
    CONSTRAINT payments_lost_amount_check CHECK ((lost_amount >= 0)),
    CONSTRAINT payments_problem_check CHECK ((problem = ANY (ARRAY['no_purchase'::text, 'wrong_session'::text, 'wrong_amount'::text, 'wrong_currency'::text, 'wrong_mode'::text]))),
    CONSTRAINT payments_purchase_or_problem CHECK (((purchase_id IS NULL) = (NOT (problem IS DISTINCT FROM 'no_purchase'::text)))),
    CONSTRAINT payments_refund_status_check CHECK ((refund_status = ANY (ARRAY['pending'::text, 'succeeded'::text, 'failed'::text]))),
    CONSTRAINT payments_refunded_amount_check CHECK ((refunded_amount >= 0)),
    CONSTRAINT payments_repaid_amount_check CHECK ((repaid_amount >= 0))
);
CREATE TABLE public.people (
    key text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL,
    image_color text,
    image_url text,
    candidate_id integer,
    CONSTRAINT people_key_check CHECK ((key ~ '^[A-Za-z0-9][A-Za-z0-9_-]*$'::text))
);
CREATE TABLE public.projects (
    key text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL,
    image_url text,
    CONSTRAINT projects_key_check CHECK ((key ~ '^[A-Za-z0-9][A-Za-z0-9_-]*$'::text))
);
CREATE TABLE public.purchase_steps (
    id bigint NOT NULL,
    purchase_id uuid NOT NULL,
    status text NOT NULL,
    source text NOT NULL,
    created_at timestamp with time zone NOT NULL
);
ALTER TABLE public.purchase_steps ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.purchase_steps_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.purchases (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    user_id integer NOT NULL,
    period_id integer NOT NULL,
    candidate_id integer NOT NULL,
    receipt_code text NOT NULL,
    locale text DEFAULT 'ja'::text NOT NULL,
    package_id integer NOT NULL,
    package_name text NOT NULL,
    package_name_en text,
    votes integer NOT NULL,
    price_yen integer NOT NULL,
    tax_rate_percent integer NOT NULL,
    seller_name text NOT NULL,
    seller_address text,
    seller_registration_number text,
    provider text NOT NULL,
    session_id text,
    payment_intent_id text,
    status text DEFAULT 'processing'::text NOT NULL,
    has_voucher boolean DEFAULT false NOT NULL,
    failure text,
    refund_cause text,
    created_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    paid_at timestamp with time zone,
    updated_at timestamp with time zone NOT NULL,
    CONSTRAINT purchases_failure_check CHECK ((failure = ANY (ARRAY['not_started'::text, 'expired'::text, 'unpaid'::text, 'mismatch'::text]))),
    CONSTRAINT purchases_known_provider CHECK ((provider =
CASE price_yen
    WHEN 0 THEN 'none'::text
    ELSE 'stripe'::text
END)),
    CONSTRAINT purchases_known_status CHECK ((status = ANY (ARRAY['processing'::text, 'succeeded'::text, 'failed'::text, 'refund_due'::text, 'refunded'::text, 'disputed'::text]))),
    CONSTRAINT purchases_locale_check CHECK ((locale = ANY (ARRAY['ja'::text, 'en'::text]))),
    CONSTRAINT purchases_paid_by_payment CHECK (
CASE
    WHEN (status = ANY (ARRAY['processing'::text, 'failed'::text])) THEN (paid_at IS NULL)
    ELSE ((paid_at IS NOT NULL) AND ((payment_intent_id IS NOT NULL) OR (price_yen = 0)))
END),
    CONSTRAINT purchases_price CHECK (((price_yen = 0) OR (price_yen >= 50))),
    CONSTRAINT purchases_refund_cause CHECK (
CASE status
    WHEN 'refund_due'::text THEN (refund_cause IS NOT NULL)
    WHEN 'succeeded'::text THEN (refund_cause IS NULL)
    ELSE true
END),
    CONSTRAINT purchases_refund_cause_check CHECK ((refund_cause = ANY (ARRAY['late'::text, 'withdrawn'::text]))),
    CONSTRAINT purchases_tax_rate_percent_check CHECK (((tax_rate_percent >= 0) AND (tax_rate_percent <= 100))),
    CONSTRAINT purchases_votes CHECK (((votes >= 1) AND (votes <= 10000)))
);
CREATE TABLE public.questions (
    id integer NOT NULL,
    question text NOT NULL,
    question_en text,
    answer text NOT NULL,
    answer_en text,
    display_order integer DEFAULT 0 NOT NULL
);
ALTER TABLE public.questions ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.questions_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.setup_links (
    id integer NOT NULL,
    token_hash text NOT NULL,
    email text,
    role public.staff_role NOT NULL,
    issuer_id integer,
    expires_at timestamp with time zone NOT NULL,
    CONSTRAINT setup_links_email_check CHECK ((email = lower(email)))
);
ALTER TABLE public.setup_links ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.setup_links_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.site_image_files (
    image_id integer NOT NULL,
    width integer NOT NULL,
    height integer NOT NULL,
    content bytea NOT NULL
);
CREATE TABLE public.site_images (
    id integer NOT NULL,
    kind text NOT NULL,
    digest text NOT NULL,
    name text,
    name_en text,
    link text,
    display_order integer DEFAULT 0 NOT NULL,
    CONSTRAINT site_images_check CHECK (((name IS NOT NULL) = (kind = 'sponsor'::text))),
    CONSTRAINT site_images_kind_check CHECK ((kind = ANY (ARRAY['logo'::text, 'hero'::text, 'sponsor'::text]))),
    CONSTRAINT site_images_link_check CHECK ((link ~* '^https?://'::text))
);
ALTER TABLE public.site_images ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.site_images_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.site_settings (
    id integer NOT NULL,
    contest_name text NOT NULL,
    contest_name_en text,
    contact_email text,
    accent_color text,
    seller_name text,
    seller_representative text,
    seller_address text,
    seller_phone text,
    seller_email text,
    invoice_registration_number text,
    tax_rate_percent integer DEFAULT 10 NOT NULL,
    commerce_notes text,
    commerce_notes_en text,
    terms text,
    terms_en text,
    privacy text,
    privacy_en text,
    updated_at timestamp with time zone NOT NULL,
    CONSTRAINT site_settings_accent_color_check CHECK ((accent_color ~ '^#[0-9a-f]{6}$'::text)),
    CONSTRAINT site_settings_contest_name_check CHECK ((btrim(contest_name) <> ''::text)),
    CONSTRAINT site_settings_id_check CHECK ((id = 1)),
    CONSTRAINT site_settings_invoice_registration_number_check CHECK ((invoice_registration_number ~ '^T[0-9]{13}$'::text)),
    CONSTRAINT site_settings_tax_rate_percent_check CHECK (((tax_rate_percent >= 0) AND (tax_rate_percent <= 100)))
);
CREATE TABLE public.staff_members (
    id integer NOT NULL,
    email text NOT NULL,
    role public.staff_role NOT NULL,
    password_hash text,
    encrypted_secret text,
    last_code_step integer DEFAULT 0 NOT NULL,
    recovery_code_hashes text[] DEFAULT '{}'::text[] NOT NULL,
    failed_attempts integer DEFAULT 0 NOT NULL,
    paused_until timestamp with time zone,
    session_version integer DEFAULT 0 NOT NULL,
    last_sign_in_at timestamp with time zone,
    created_at timestamp with time zone NOT NULL,
    CONSTRAINT staff_members_check CHECK (((password_hash IS NULL) = (encrypted_secret IS NULL))),
    CONSTRAINT staff_members_email_check CHECK ((email = lower(email)))
);
ALTER TABLE public.staff_members ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.staff_members_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.staff_sessions (
    id text NOT NULL,
    data text NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE SEQUENCE public.stripe_readings
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
CREATE TABLE public.supporter_levels (
    period_id integer NOT NULL,
    candidate_id integer NOT NULL,
    votes integer NOT NULL,
    slot smallint NOT NULL,
    supporters integer NOT NULL
)
WITH (fillfactor='50');
CREATE TABLE public.supporter_tallies (
    user_id integer NOT NULL,
    period_id integer NOT NULL,
    candidate_id integer NOT NULL,
    votes integer NOT NULL
);
CREATE VIEW public.takings AS
 SELECT payments.id AS payment_id,
    payments.purchase_id,
    purchases.period_id,
    purchases.candidate_id,
    payments.currency,
    payments.paid_at,
    COALESCE(purchases.tax_rate_percent, 0) AS tax_rate_percent,
    payments.amount AS paid,
    payments.refunded_amount AS refunded,
    payments.lost_amount AS lost,
    payments.repaid_amount AS repaid,
    unearned.disputed,
    unearned.held,
    ((remaining.balance - unearned.disputed) - unearned.held) AS kept
   FROM (public.payments
     LEFT JOIN public.purchases ON ((purchases.id = payments.purchase_id))),
    LATERAL ( SELECT (((payments.amount - payments.refunded_amount) - payments.lost_amount) - payments.repaid_amount) AS balance) remaining,
    LATERAL ( SELECT
                CASE
                    WHEN (payments.chargeback = 'open'::text) THEN GREATEST(remaining.balance, 0)
                    ELSE 0
                END AS disputed,
                CASE
                    WHEN ((payments.chargeback = 'open'::text) OR ((payments.problem IS NULL) AND (purchases.status = 'succeeded'::text))) THEN 0
                    ELSE GREATEST(remaining.balance, 0)
                END AS held) unearned;
CREATE TABLE public.uploaded_sheets (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    period_id integer NOT NULL,
    content bytea NOT NULL,
    created_at timestamp with time zone NOT NULL
);
ALTER TABLE public.users ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.users_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.venues (
    key text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL,
    area text,
    city text,
    CONSTRAINT venues_key_check CHECK ((key ~ '^[A-Za-z0-9][A-Za-z0-9_-]*$'::text))
);
ALTER TABLE public.voidings ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.voidings_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.voter_networks (
    user_id integer NOT NULL,
    network_hash text NOT NULL,
    seen_at timestamp with time zone NOT NULL
);
ALTER TABLE public.votes ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.votes_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
ALTER TABLE public.voting_periods ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.voting_periods_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
ALTER TABLE ONLY pgboss.job ATTACH PARTITION pgboss.job_common DEFAULT;
ALTER TABLE ONLY pgboss.queue_stats ATTACH PARTITION pgboss.queue_stats_20261231 FOR VALUES FROM ('2026-12-31 00:00:00+00') TO ('2027-01-01 00:00:00+00');
ALTER TABLE ONLY pgboss.queue_stats ATTACH PARTITION pgboss.queue_stats_20270101 FOR VALUES FROM ('2027-01-01 00:00:00+00') TO ('2027-01-02 00:00:00+00');
ALTER TABLE ONLY public.adonis_schema ALTER COLUMN id SET DEFAULT nextval('public.adonis_schema_id_seq'::regclass);

INSERT INTO pgboss.job_common VALUES
	('4fb8e9f8-52d9-452a-9909-f6d0409ae378', 'forget_free_claims', 0, '{}', 'completed', 0, 0, 5, true, NULL, 7200, 4200, NULL, '2026-12-31 07:00:00', NULL, NULL, '2026-12-31 07:06:37.303781+00', '2026-12-31 07:06:37.303781+00', '2026-12-31 07:06:37.321984+00', '2026-12-31 07:06:37.34296+00', '2027-01-14 07:06:37.303781+00', NULL, NULL, 'exclusive', '2026-12-31 07:06:37.321984+00', 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('a7027e9f-4791-49cd-91b5-c4e6ad0d6b2c', 'forget_kept_identities', 0, '{}', 'completed', 0, 0, 5, true, NULL, 7200, 4200, NULL, '2026-12-31 07:00:00', NULL, NULL, '2026-12-31 07:06:37.358836+00', '2026-12-31 07:06:37.358836+00', '2026-12-31 07:06:37.3678+00', '2026-12-31 07:06:37.392063+00', '2027-01-14 07:06:37.358836+00', NULL, NULL, 'exclusive', '2026-12-31 07:06:37.3678+00', 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('118290f5-4a26-42de-8b2c-57d0072c9605', 'rotate_scheduled_periods', 0, '{}', 'completed', 0, 0, 5, true, NULL, 7200, 3610, NULL, '2026-12-31 07:06:30', NULL, NULL, '2026-12-31 07:06:37.369129+00', '2026-12-31 07:06:37.369129+00', '2026-12-31 07:06:37.385533+00', '2026-12-31 07:06:37.420566+00', '2027-01-14 07:06:37.369129+00', NULL, NULL, 'exclusive', '2026-12-31 07:06:37.385533+00', 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('5eca3562-c780-4eaf-865a-6e8582591b0a', 'seal_ledgers', 0, '{}', 'completed', 0, 0, 5, true, NULL, 7200, 3615, NULL, '2026-12-31 07:06:30', NULL, NULL, '2026-12-31 07:06:37.434629+00', '2026-12-31 07:06:37.434629+00', '2026-12-31 07:06:37.454089+00', '2026-12-31 07:06:37.616209+00', '2027-01-14 07:06:37.434629+00', NULL, NULL, 'exclusive', '2026-12-31 07:06:37.454089+00', 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('d0cf075a-bad2-4775-814c-57dbaaa8f5e0', 'carry_out_refunds', 0, '{}', 'completed', 0, 0, 5, true, NULL, 7200, 3605, NULL, '2026-12-31 07:06:35', NULL, NULL, '2026-12-31 07:06:37.455168+00', '2026-12-31 07:06:37.455168+00', '2026-12-31 07:06:37.479655+00', '2026-12-31 07:06:37.645324+00', '2027-01-14 07:06:37.455168+00', NULL, NULL, 'exclusive', '2026-12-31 07:06:37.479655+00', 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('b32bda54-d46c-437b-9911-f7a601966d73', 'expire_checkouts', 0, '{}', 'completed', 0, 0, 5, true, NULL, 7200, 3605, NULL, '2026-12-31 07:06:35', NULL, NULL, '2026-12-31 07:06:37.471953+00', '2026-12-31 07:06:37.471953+00', '2026-12-31 07:06:37.480089+00', '2026-12-31 07:06:37.660536+00', '2027-01-14 07:06:37.471953+00', NULL, NULL, 'exclusive', '2026-12-31 07:06:37.480089+00', 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('15140e7b-3076-40b2-9cc7-2040b70d1848', 'reconcile_purchases', 0, '{}', 'completed', 0, 0, 5, true, NULL, 7200, 3900, NULL, '2026-12-31 07:05:00', NULL, NULL, '2026-12-31 07:06:37.334127+00', '2026-12-31 07:06:37.334127+00', '2026-12-31 07:06:37.345011+00', '2026-12-31 07:06:37.662284+00', '2027-01-14 07:06:37.334127+00', NULL, NULL, 'exclusive', '2026-12-31 07:06:37.345011+00', 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('2142a2d4-6e1b-4cb1-a337-dd16996bf202', 'carry_out_refunds', 0, '{}', 'completed', 0, 0, 5, true, NULL, 7200, 3605, NULL, '2026-12-31 07:06:40', NULL, NULL, '2026-12-31 07:06:40.262441+00', '2026-12-31 07:06:40.262441+00', '2026-12-31 07:06:40.291326+00', '2026-12-31 07:06:40.437549+00', '2027-01-14 07:06:40.262441+00', NULL, NULL, 'exclusive', '2026-12-31 07:06:40.291326+00', 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('09616f79-f2c7-4f7f-8f87-6d11988c49c4', 'expire_checkouts', 0, '{}', 'completed', 0, 0, 5, true, NULL, 7200, 3605, NULL, '2026-12-31 07:06:40', NULL, NULL, '2026-12-31 07:06:40.265613+00', '2026-12-31 07:06:40.265613+00', '2026-12-31 07:06:40.43643+00', '2026-12-31 07:06:40.448197+00', '2027-01-14 07:06:40.265613+00', NULL, NULL, 'exclusive', '2026-12-31 07:06:40.43643+00', 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('0ff11150-4555-4891-99aa-3759cc786867', 'rotate_scheduled_periods', 0, '{}', 'completed', 0, 0, 5, true, NULL, 7200, 3610, NULL, '2026-12-31 07:06:40', NULL, NULL, '2026-12-31 07:06:42.361845+00', '2026-12-31 07:06:42.361845+00', '2026-12-31 07:06:42.36612+00', '2026-12-31 07:06:42.371313+00', '2027-01-14 07:06:42.361845+00', NULL, NULL, 'exclusive', '2026-12-31 07:06:42.36612+00', 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('631ba851-2345-4194-808c-c90e3e4b3487', 'carry_out_refunds', 0, '{}', 'completed', 0, 0, 5, true, NULL, 7200, 3605, NULL, '2026-12-31 07:06:45', NULL, NULL, '2026-12-31 07:06:45.265006+00', '2026-12-31 07:06:45.265006+00', '2026-12-31 07:06:45.271302+00', '2026-12-31 07:06:45.288066+00', '2027-01-14 07:06:45.265006+00', NULL, NULL, 'exclusive', '2026-12-31 07:06:45.271302+00', 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('6253e422-1aa2-4973-85fb-41fd8d205e60', 'expire_checkouts', 0, '{}', 'completed', 0, 0, 5, true, NULL, 7200, 3605, NULL, '2026-12-31 07:06:45', NULL, NULL, '2026-12-31 07:06:45.266459+00', '2026-12-31 07:06:45.266459+00', '2026-12-31 07:06:45.274851+00', '2026-12-31 07:06:45.294964+00', '2027-01-14 07:06:45.266459+00', NULL, NULL, 'exclusive', '2026-12-31 07:06:45.274851+00', 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('77d559db-3bbd-485c-b2db-c89c35fe80d1', 'carry_out_refunds', 0, '{}', 'completed', 0, 0, 5, true, NULL, 7200, 3605, NULL, '2026-12-31 07:06:50', NULL, NULL, '2026-12-31 07:06:50.264838+00', '2026-12-31 07:06:50.264838+00', '2026-12-31 07:06:50.266534+00', '2026-12-31 07:06:50.271181+00', '2027-01-14 07:06:50.264838+00', NULL, NULL, 'exclusive', '2026-12-31 07:06:50.266534+00', 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('de730e2b-9ac9-4cee-8b4b-951f8f3c854f', 'expire_checkouts', 0, '{}', 'completed', 0, 0, 5, true, NULL, 7200, 3605, NULL, '2026-12-31 07:06:50', NULL, NULL, '2026-12-31 07:06:50.266738+00', '2026-12-31 07:06:50.266738+00', '2026-12-31 07:06:50.270441+00', '2026-12-31 07:06:50.274546+00', '2027-01-14 07:06:50.266738+00', NULL, NULL, 'exclusive', '2026-12-31 07:06:50.270441+00', 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('2cbe75d1-6f1a-47c4-a2bd-7828bec22f29', 'rotate_scheduled_periods', 0, '{}', 'completed', 0, 0, 5, true, NULL, 7200, 3610, NULL, '2026-12-31 07:06:50', NULL, NULL, '2026-12-31 07:06:52.358799+00', '2026-12-31 07:06:52.358799+00', '2026-12-31 07:06:52.360201+00', '2026-12-31 07:06:52.368204+00', '2027-01-14 07:06:52.358799+00', NULL, NULL, 'exclusive', '2026-12-31 07:06:52.360201+00', 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('e93d3d3b-ccfa-49bd-bc82-3dbfa84b1d77', 'seal_ledgers', 0, '{}', 'completed', 0, 0, 5, true, NULL, 7200, 3615, NULL, '2026-12-31 07:06:45', NULL, NULL, '2026-12-31 07:06:52.424669+00', '2026-12-31 07:06:52.424669+00', '2026-12-31 07:06:52.426345+00', '2026-12-31 07:06:52.442726+00', '2027-01-14 07:06:52.424669+00', NULL, NULL, 'exclusive', '2026-12-31 07:06:52.426345+00', 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('fb62b1e3-4140-4e32-b55b-127785757a04', 'carry_out_refunds', 0, '{}', 'completed', 0, 0, 5, true, NULL, 7200, 3605, NULL, '2026-12-31 07:06:55', NULL, NULL, '2026-12-31 07:06:55.266083+00', '2026-12-31 07:06:55.266083+00', '2026-12-31 07:06:55.271056+00', '2026-12-31 07:06:55.278069+00', '2027-01-14 07:06:55.266083+00', NULL, NULL, 'exclusive', '2026-12-31 07:06:55.271056+00', 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('30375a85-9b9f-4c82-af7e-346b064214da', 'expire_checkouts', 0, '{}', 'completed', 0, 0, 5, true, NULL, 7200, 3605, NULL, '2026-12-31 07:06:55', NULL, NULL, '2026-12-31 07:06:55.271003+00', '2026-12-31 07:06:55.271003+00', '2026-12-31 07:06:55.27273+00', '2026-12-31 07:06:55.280108+00', '2027-01-14 07:06:55.271003+00', NULL, NULL, 'exclusive', '2026-12-31 07:06:55.27273+00', 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('3d1db599-7adb-4385-b4c9-3f113cae2a76', 'carry_out_refunds', 0, '{}', 'completed', 0, 0, 5, true, NULL, 7200, 3605, NULL, '2026-12-31 07:07:00', NULL, NULL, '2026-12-31 07:07:00.265007+00', '2026-12-31 07:07:00.265007+00', '2026-12-31 07:07:00.266649+00', '2026-12-31 07:07:00.271379+00', '2027-01-14 07:07:00.265007+00', NULL, NULL, 'exclusive', '2026-12-31 07:07:00.266649+00', 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('80ec4944-d081-4ba5-839d-9d52c1999835', 'expire_checkouts', 0, '{}', 'completed', 0, 0, 5, true, NULL, 7200, 3605, NULL, '2026-12-31 07:07:00', NULL, NULL, '2026-12-31 07:07:00.27331+00', '2026-12-31 07:07:00.27331+00', '2026-12-31 07:07:00.277828+00', '2026-12-31 07:07:00.281252+00', '2027-01-14 07:07:00.27331+00', NULL, NULL, 'exclusive', '2026-12-31 07:07:00.277828+00', 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('0f5cea9d-7231-492e-9391-e917421f1781', 'rotate_scheduled_periods', 0, '{}', 'completed', 0, 0, 5, true, NULL, 7200, 3610, NULL, '2026-12-31 07:07:00', NULL, NULL, '2026-12-31 07:07:02.358707+00', '2026-12-31 07:07:02.358707+00', '2026-12-31 07:07:02.360044+00', '2026-12-31 07:07:02.364519+00', '2027-01-14 07:07:02.358707+00', NULL, NULL, 'exclusive', '2026-12-31 07:07:02.360044+00', 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('173b3c53-f70d-4deb-95b7-d3ca10ee76af', 'carry_out_refunds', 0, '{}', 'completed', 0, 0, 5, true, NULL, 7200, 3605, NULL, '2026-12-31 07:07:05', NULL, NULL, '2026-12-31 07:07:05.268026+00', '2026-12-31 07:07:05.268026+00', '2026-12-31 07:07:05.269293+00', '2026-12-31 07:07:05.275889+00', '2027-01-14 07:07:05.268026+00', NULL, NULL, 'exclusive', '2026-12-31 07:07:05.269293+00', 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('11b9d1a1-987f-4301-a06b-91a7c091bc71', 'expire_checkouts', 0, '{}', 'completed', 0, 0, 5, true, NULL, 7200, 3605, NULL, '2026-12-31 07:07:05', NULL, NULL, '2026-12-31 07:07:05.273647+00', '2026-12-31 07:07:05.273647+00', '2026-12-31 07:07:05.278429+00', '2026-12-31 07:07:05.283923+00', '2027-01-14 07:07:05.273647+00', NULL, NULL, 'exclusive', '2026-12-31 07:07:05.278429+00', 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('0d231a52-fcf5-49e2-83d7-b61c33f99e20', 'seal_ledgers', 0, '{}', 'completed', 0, 0, 5, true, NULL, 7200, 3615, NULL, '2026-12-31 07:07:00', NULL, NULL, '2026-12-31 07:07:07.431651+00', '2026-12-31 07:07:07.431651+00', '2026-12-31 07:07:07.434869+00', '2026-12-31 07:07:07.516935+00', '2027-01-14 07:07:07.431651+00', NULL, NULL, 'exclusive', '2026-12-31 07:07:07.434869+00', 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('b905a636-c3ee-4511-a372-4ce94890ce30', 'scan_for_fraud', 0, '{"periodId": 1}', 'completed', 8, 0, 5, true, NULL, 7200, 604800, NULL, NULL, NULL, NULL, '2026-12-31 07:07:06.802578+00', '2026-12-31 07:07:06.802578+00', '2026-12-31 07:07:07.399844+00', '2026-12-31 07:07:07.532401+00', '2027-01-14 07:07:06.802578+00', NULL, NULL, 'standard', '2026-12-31 07:07:07.399844+00', 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('32467a2a-2c12-4872-96ff-db371714b70d', 'rotate_scheduled_periods', 0, '{}', 'completed', 0, 0, 5, true, NULL, 7200, 3610, NULL, '2026-12-31 07:07:10', NULL, NULL, '2026-12-31 07:07:11.638779+00', '2026-12-31 07:07:11.638779+00', '2026-12-31 07:07:11.642717+00', '2026-12-31 07:07:11.652561+00', '2027-01-14 07:07:11.638779+00', NULL, NULL, 'exclusive', '2026-12-31 07:07:11.642717+00', 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('9537fc73-7628-4d9b-8c9b-50bb9d066d40', 'carry_out_refunds', 0, '{}', 'completed', 0, 0, 5, true, NULL, 7200, 3605, NULL, '2026-12-31 07:07:10', NULL, NULL, '2026-12-31 07:07:11.652372+00', '2026-12-31 07:07:11.652372+00', '2026-12-31 07:07:11.655906+00', '2026-12-31 07:07:11.732196+00', '2027-01-14 07:07:11.652372+00', NULL, NULL, 'exclusive', '2026-12-31 07:07:11.655906+00', 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('4d8f54b2-4ab2-4984-918f-29f4819feb54', 'expire_checkouts', 0, '{}', 'completed', 0, 0, 5, true, NULL, 7200, 3605, NULL, '2026-12-31 07:07:10', NULL, NULL, '2026-12-31 07:07:11.655306+00', '2026-12-31 07:07:11.655306+00', '2026-12-31 07:07:11.713598+00', '2026-12-31 07:07:11.735365+00', '2027-01-14 07:07:11.655306+00', NULL, NULL, 'exclusive', '2026-12-31 07:07:11.713598+00', 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('515a8f5b-74b6-4702-b6eb-c64cc27bf28b', 'carry_out_refunds', 0, '{}', 'completed', 0, 0, 5, true, NULL, 7200, 3605, NULL, '2026-12-31 07:07:15', NULL, NULL, '2026-12-31 07:07:16.666744+00', '2026-12-31 07:07:16.666744+00', '2026-12-31 07:07:16.669268+00', '2026-12-31 07:07:16.676913+00', '2027-01-14 07:07:16.666744+00', NULL, NULL, 'exclusive', '2026-12-31 07:07:16.669268+00', 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('eb79f4e7-391e-4c8b-8521-91b5cde98fdc', 'expire_checkouts', 0, '{}', 'completed', 0, 0, 5, true, NULL, 7200, 3605, NULL, '2026-12-31 07:07:15', NULL, NULL, '2026-12-31 07:07:16.666926+00', '2026-12-31 07:07:16.666926+00', '2026-12-31 07:07:16.669147+00', '2026-12-31 07:07:16.677848+00', '2027-01-14 07:07:16.666926+00', NULL, NULL, 'exclusive', '2026-12-31 07:07:16.669147+00', 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('334e6ca4-db57-4376-871e-5ff9b25fd027', 'seal_ledgers', 0, '{}', 'completed', 0, 0, 5, true, NULL, 7200, 3615, NULL, '2026-12-31 07:07:15', NULL, NULL, '2026-12-31 07:07:18.457954+00', '2026-12-31 07:07:18.457954+00', '2026-12-31 07:07:18.460004+00', '2026-12-31 07:07:18.58197+00', '2027-01-14 07:07:18.457954+00', NULL, NULL, 'exclusive', '2026-12-31 07:07:18.460004+00', 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('d6ba7b12-2992-4fe0-9a49-d49df3653eba', 'carry_out_refunds', 0, '{}', 'completed', 0, 0, 5, true, NULL, 7200, 3605, NULL, '2026-12-31 07:07:20', NULL, NULL, '2026-12-31 07:07:20.961929+00', '2026-12-31 07:07:20.961929+00', '2026-12-31 07:07:20.963729+00', '2026-12-31 07:07:20.967572+00', '2027-01-14 07:07:20.961929+00', NULL, NULL, 'exclusive', '2026-12-31 07:07:20.963729+00', 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('08fcd2f8-114f-4416-9747-dd5272480fe7', 'expire_checkouts', 0, '{}', 'completed', 0, 0, 5, true, NULL, 7200, 3605, NULL, '2026-12-31 07:07:20', NULL, NULL, '2026-12-31 07:07:20.968623+00', '2026-12-31 07:07:20.968623+00', '2026-12-31 07:07:20.970321+00', '2026-12-31 07:07:20.974216+00', '2027-01-14 07:07:20.968623+00', NULL, NULL, 'exclusive', '2026-12-31 07:07:20.970321+00', 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('f5052f00-e8c7-4291-9d8b-e1a762f357e9', 'rotate_scheduled_periods', 0, '{}', 'completed', 0, 0, 5, true, NULL, 7200, 3610, NULL, '2026-12-31 07:07:20', NULL, NULL, '2026-12-31 07:07:23.447618+00', '2026-12-31 07:07:23.447618+00', '2026-12-31 07:07:23.449+00', '2026-12-31 07:07:23.454287+00', '2027-01-14 07:07:23.447618+00', NULL, NULL, 'exclusive', '2026-12-31 07:07:23.449+00', 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('f19025d0-e73c-4850-ba9f-de46d9785c3c', 'carry_out_refunds', 0, '{}', 'completed', 0, 0, 5, true, NULL, 7200, 3605, NULL, '2026-12-31 07:07:25', NULL, NULL, '2026-12-31 07:07:25.961793+00', '2026-12-31 07:07:25.961793+00', '2026-12-31 07:07:25.963433+00', '2026-12-31 07:07:25.970811+00', '2027-01-14 07:07:25.961793+00', NULL, NULL, 'exclusive', '2026-12-31 07:07:25.963433+00', 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('cd93f13f-3c3b-4684-85d0-6a20c26109dc', 'expire_checkouts', 0, '{}', 'completed', 0, 0, 5, true, NULL, 7200, 3605, NULL, '2026-12-31 07:07:25', NULL, NULL, '2026-12-31 07:07:25.972209+00', '2026-12-31 07:07:25.972209+00', '2026-12-31 07:07:25.973306+00', '2026-12-31 07:07:25.976638+00', '2027-01-14 07:07:25.972209+00', NULL, NULL, 'exclusive', '2026-12-31 07:07:25.973306+00', 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('2cd7bdbd-5d99-44fa-b9a6-29c0ecfb74f6', 'carry_out_refunds', 0, '{}', 'completed', 0, 0, 5, true, NULL, 7200, 3605, NULL, '2026-12-31 07:07:30', NULL, NULL, '2026-12-31 07:07:30.962194+00', '2026-12-31 07:07:30.962194+00', '2026-12-31 07:07:30.963801+00', '2026-12-31 07:07:30.966261+00', '2027-01-14 07:07:30.962194+00', NULL, NULL, 'exclusive', '2026-12-31 07:07:30.963801+00', 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('35fce8b8-c165-4e2c-8551-3e8a24e4f17a', 'expire_checkouts', 0, '{}', 'completed', 0, 0, 5, true, NULL, 7200, 3605, NULL, '2026-12-31 07:07:30', NULL, NULL, '2026-12-31 07:07:30.973694+00', '2026-12-31 07:07:30.973694+00', '2026-12-31 07:07:30.975572+00', '2026-12-31 07:07:30.982941+00', '2027-01-14 07:07:30.973694+00', NULL, NULL, 'exclusive', '2026-12-31 07:07:30.975572+00', 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('71d44c63-13b4-4d6d-9a20-396a6a2b3e4d', 'rotate_scheduled_periods', 0, '{}', 'completed', 0, 0, 5, true, NULL, 7200, 3610, NULL, '2026-12-31 07:07:30', NULL, NULL, '2026-12-31 07:07:33.447465+00', '2026-12-31 07:07:33.447465+00', '2026-12-31 07:07:33.454103+00', '2026-12-31 07:07:33.464732+00', '2027-01-14 07:07:33.447465+00', NULL, NULL, 'exclusive', '2026-12-31 07:07:33.454103+00', 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('84d42aec-67ad-4797-83aa-3aafc3ccb3a8', 'seal_ledgers', 0, '{}', 'completed', 0, 0, 5, true, NULL, 7200, 3615, NULL, '2026-12-31 07:07:30', NULL, NULL, '2026-12-31 07:07:33.458278+00', '2026-12-31 07:07:33.458278+00', '2026-12-31 07:07:33.465964+00', '2026-12-31 07:07:33.492672+00', '2027-01-14 07:07:33.458278+00', NULL, NULL, 'exclusive', '2026-12-31 07:07:33.465964+00', 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('cd54749f-ea98-4ea9-b4cd-7e58909dad4b', 'rotate_scheduled_periods', 0, '{}', 'completed', 0, 0, 5, true, NULL, 7200, 3610, NULL, '2026-12-31 07:07:40', NULL, NULL, '2026-12-31 07:07:43.448881+00', '2026-12-31 07:07:43.448881+00', '2026-12-31 07:07:43.451798+00', '2026-12-31 07:07:43.468635+00', '2027-01-14 07:07:43.448881+00', NULL, NULL, 'exclusive', '2026-12-31 07:07:43.451798+00', 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('843e2a53-32a1-46e1-9fc8-38d366c1e65d', 'expire_checkouts', 0, '{}', 'completed', 0, 0, 5, true, NULL, 7200, 3605, NULL, '2026-12-31 07:07:45', NULL, NULL, '2026-12-31 07:07:45.986118+00', '2026-12-31 07:07:45.986118+00', '2026-12-31 07:07:45.989105+00', '2026-12-31 07:07:46.006105+00', '2027-01-14 07:07:45.986118+00', NULL, NULL, 'exclusive', '2026-12-31 07:07:45.989105+00', 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('34f629c2-3893-4063-9791-b6dadc86a7c5', 'carry_out_refunds', 0, '{}', 'completed', 0, 0, 5, true, NULL, 7200, 3605, NULL, '2026-12-31 07:07:35', NULL, NULL, '2026-12-31 07:07:35.966116+00', '2026-12-31 07:07:35.966116+00', '2026-12-31 07:07:35.96735+00', '2026-12-31 07:07:35.969382+00', '2027-01-14 07:07:35.966116+00', NULL, NULL, 'exclusive', '2026-12-31 07:07:35.96735+00', 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('24a34a1a-1b69-4ebf-bc20-47be03a13ee5', 'expire_checkouts', 0, '{}', 'completed', 0, 0, 5, true, NULL, 7200, 3605, NULL, '2026-12-31 07:07:35', NULL, NULL, '2026-12-31 07:07:35.974758+00', '2026-12-31 07:07:35.974758+00', '2026-12-31 07:07:35.976004+00', '2026-12-31 07:07:35.984216+00', '2027-01-14 07:07:35.974758+00', NULL, NULL, 'exclusive', '2026-12-31 07:07:35.976004+00', 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('5e9bc60f-405e-4078-845a-ec928e8ac4b2', 'carry_out_refunds', 0, '{}', 'completed', 0, 0, 5, true, NULL, 7200, 3605, NULL, '2026-12-31 07:07:40', NULL, NULL, '2026-12-31 07:07:40.966102+00', '2026-12-31 07:07:40.966102+00', '2026-12-31 07:07:40.968411+00', '2026-12-31 07:07:40.986083+00', '2027-01-14 07:07:40.966102+00', NULL, NULL, 'exclusive', '2026-12-31 07:07:40.968411+00', 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('32b69ed0-f231-4e2f-910e-e32f9c472967', 'expire_checkouts', 0, '{}', 'completed', 0, 0, 5, true, NULL, 7200, 3605, NULL, '2026-12-31 07:07:40', NULL, NULL, '2026-12-31 07:07:40.980781+00', '2026-12-31 07:07:40.980781+00', '2026-12-31 07:07:40.994882+00', '2026-12-31 07:07:41.010193+00', '2027-01-14 07:07:40.980781+00', NULL, NULL, 'exclusive', '2026-12-31 07:07:40.994882+00', 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('559fe13f-8b65-4318-915c-1057fb8ebd8b', 'carry_out_refunds', 0, '{}', 'completed', 0, 0, 5, true, NULL, 7200, 3605, NULL, '2026-12-31 07:07:45', NULL, NULL, '2026-12-31 07:07:45.975972+00', '2026-12-31 07:07:45.975972+00', '2026-12-31 07:07:45.979803+00', '2026-12-31 07:07:45.988094+00', '2027-01-14 07:07:45.975972+00', NULL, NULL, 'exclusive', '2026-12-31 07:07:45.979803+00', 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('fc479264-620c-422e-8fb7-e986d82b8dff', 'seal_ledgers', 0, '{}', 'completed', 0, 0, 5, true, NULL, 7200, 3615, NULL, '2026-12-31 07:07:45', NULL, NULL, '2026-12-31 07:07:48.465378+00', '2026-12-31 07:07:48.465378+00', '2026-12-31 07:07:48.467276+00', '2026-12-31 07:07:48.47122+00', '2027-01-14 07:07:48.465378+00', NULL, NULL, 'exclusive', '2026-12-31 07:07:48.467276+00', 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);

INSERT INTO pgboss.queue VALUES
	('__pgboss__send-it', 'standard', 2, 0, false, NULL, 900, 1209600, 604800, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, 0, '2026-12-31 07:07:38.4191+00', 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{0,0,0,0,0,0}', NULL, false, NULL, NULL, '2026-12-31 07:07:48.414082+00', '2026-12-31 07:07:48.4191+00', '2026-12-31 07:06:47.211309+00', '2026-12-31 07:06:37.176717+00', '2026-12-31 07:06:37.176717+00'),
	('forget_free_claims', 'exclusive', 0, 5, true, NULL, 7200, 1209600, 4200, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 1, 1, '2026-12-31 07:07:38.4191+00', 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{0,0,0,0,0,0}', 10, false, NULL, NULL, '2026-12-31 07:07:48.414082+00', '2026-12-31 07:07:48.4191+00', '2026-12-31 07:06:47.211309+00', '2026-12-31 07:06:37.223553+00', '2026-12-31 07:07:18.385538+00'),
	('reconcile_purchases', 'exclusive', 0, 5, true, NULL, 7200, 1209600, 3900, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 1, 1, '2026-12-31 07:07:38.4191+00', 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{0,0,0,0,0,0}', 10, false, NULL, NULL, '2026-12-31 07:07:48.414082+00', '2026-12-31 07:07:48.4191+00', '2026-12-31 07:06:47.211309+00', '2026-12-31 07:06:37.241516+00', '2026-12-31 07:07:18.390656+00'),
	('reconcile_purchases_nightly', 'exclusive', 8, 5, true, NULL, 7200, 1209600, 604800, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, 0, '2026-12-31 07:07:38.4191+00', 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{0,0,0,0,0,0}', 10, false, NULL, NULL, '2026-12-31 07:07:48.414082+00', '2026-12-31 07:07:48.4191+00', '2026-12-31 07:06:47.211309+00', '2026-12-31 07:06:37.234897+00', '2026-12-31 07:07:18.388326+00'),
	('carry_out_refunds', 'exclusive', 0, 5, true, NULL, 7200, 1209600, 3605, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 15, 13, '2026-12-31 07:07:38.4191+00', 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{0,0,0,0,0,0}', 10, false, NULL, NULL, '2026-12-31 07:07:48.414082+00', '2026-12-31 07:07:48.4191+00', '2026-12-31 07:06:47.211309+00', '2026-12-31 07:06:37.282891+00', '2026-12-31 07:07:18.410158+00'),
	('check_ledgers', 'exclusive', 8, 5, true, NULL, 7200, 1209600, 604800, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, 0, '2026-12-31 07:07:38.4191+00', 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{0,0,0,0,0,0}', 10, false, NULL, NULL, '2026-12-31 07:07:48.414082+00', '2026-12-31 07:07:48.4191+00', '2026-12-31 07:06:47.211309+00', '2026-12-31 07:06:37.247518+00', '2026-12-31 07:07:18.392663+00'),
	('expire_checkouts', 'exclusive', 0, 5, true, NULL, 7200, 1209600, 3605, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 15, 13, '2026-12-31 07:07:38.4191+00', 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{0,0,0,0,0,0}', 10, false, NULL, NULL, '2026-12-31 07:07:48.414082+00', '2026-12-31 07:07:48.4191+00', '2026-12-31 07:06:47.211309+00', '2026-12-31 07:06:37.287741+00', '2026-12-31 07:07:18.411969+00'),
	('forget_kept_identities', 'exclusive', 0, 5, true, NULL, 7200, 1209600, 4200, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 1, 1, '2026-12-31 07:07:38.4191+00', 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{0,0,0,0,0,0}', 10, false, NULL, NULL, '2026-12-31 07:07:48.414082+00', '2026-12-31 07:07:48.4191+00', '2026-12-31 07:06:47.211309+00', '2026-12-31 07:06:37.254391+00', '2026-12-31 07:07:18.395465+00'),
	('rotate_scheduled_periods', 'exclusive', 0, 5, true, NULL, 7200, 1209600, 3610, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 8, 7, '2026-12-31 07:07:38.4191+00', 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{0,0,0,0,0,0}', 10, false, NULL, NULL, '2026-12-31 07:07:48.414082+00', '2026-12-31 07:07:48.4191+00', '2026-12-31 07:06:47.211309+00', '2026-12-31 07:06:37.262821+00', '2026-12-31 07:07:18.398235+00'),
	('scan_for_fraud', 'standard', 8, 5, true, NULL, 7200, 1209600, 604800, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 1, 1, '2026-12-31 07:07:38.4191+00', 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{0,0,0,0,0,0}', 10, false, NULL, NULL, '2026-12-31 07:07:48.414082+00', '2026-12-31 07:07:48.4191+00', '2026-12-31 07:06:47.211309+00', '2026-12-31 07:06:37.269173+00', '2026-12-31 07:07:18.403694+00'),
	('scan_for_fraud_nightly', 'exclusive', 8, 5, true, NULL, 7200, 1209600, 604800, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, 0, '2026-12-31 07:07:38.4191+00', 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{0,0,0,0,0,0}', 10, false, NULL, NULL, '2026-12-31 07:07:48.414082+00', '2026-12-31 07:07:48.4191+00', '2026-12-31 07:06:47.211309+00', '2026-12-31 07:06:37.265336+00', '2026-12-31 07:07:18.401372+00'),
	('seal_ledgers', 'exclusive', 0, 5, true, NULL, 7200, 1209600, 3615, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 5, 5, '2026-12-31 07:07:38.4191+00', 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{0,0,0,0,0,0}', 10, false, NULL, NULL, '2026-12-31 07:07:48.414082+00', '2026-12-31 07:07:48.4191+00', '2026-12-31 07:06:47.211309+00', '2026-12-31 07:06:37.277168+00', '2026-12-31 07:07:18.406464+00');


INSERT INTO pgboss.schedule VALUES
	('reconcile_purchases_nightly', '', 'cron', '0 4 * * *', 'Asia/Tokyo', '{}', '{"tz": "Asia/Tokyo", "missed": "once"}', '2026-12-31 07:06:37.321034+00', '2026-12-31 07:07:18.433472+00', NULL, '2026-12-31 07:06:37.321034+00'),
	('check_ledgers', '', 'cron', '30 4 * * *', 'Asia/Tokyo', '{}', '{"tz": "Asia/Tokyo", "missed": "once"}', '2026-12-31 07:06:37.343919+00', '2026-12-31 07:07:18.44203+00', NULL, '2026-12-31 07:06:37.343919+00'),
	('scan_for_fraud_nightly', '', 'cron', '30 4 * * *', 'Asia/Tokyo', '{}', '{"tz": "Asia/Tokyo", "missed": "once"}', '2026-12-31 07:06:37.384228+00', '2026-12-31 07:07:18.453192+00', NULL, '2026-12-31 07:06:37.384228+00');

INSERT INTO pgboss.version VALUES
	(48, '2026-12-31 07:07:38.198117+00', '2026-12-31 07:06:37.194643+00', '2026-12-31 07:07:48.390346+00', NULL, NULL);

INSERT INTO public.adonis_schema VALUES
	(1, 'database/migrations/100_installation', 1, '2026-12-31 07:06:34.57931+00'),
	(2, 'database/migrations/101_changes', 1, '2026-12-31 07:06:34.57931+00'),
	(3, 'database/migrations/102_site_settings', 1, '2026-12-31 07:06:34.57931+00'),
	(4, 'database/migrations/110_voting_periods', 1, '2026-12-31 07:06:34.57931+00'),
	(5, 'database/migrations/111_candidates', 1, '2026-12-31 07:06:34.57931+00'),
	(6, 'database/migrations/112_users', 1, '2026-12-31 07:06:34.57931+00'),
	(7, 'database/migrations/120_votes', 1, '2026-12-31 07:06:34.57931+00'),
	(8, 'database/migrations/121_tallies', 1, '2026-12-31 07:06:34.57931+00'),
	(9, 'database/migrations/150_candidate_images', 1, '2026-12-31 07:06:34.57931+00'),
	(10, 'database/migrations/151_uploaded_sheets', 1, '2026-12-31 07:06:34.57931+00'),
	(11, 'database/migrations/160_account_deletions', 1, '2026-12-31 07:06:34.57931+00'),
	(12, 'database/migrations/200_credit_packages', 1, '2026-12-31 07:06:34.57931+00'),
	(13, 'database/migrations/201_purchases', 1, '2026-12-31 07:06:34.57931+00'),
	(14, 'database/migrations/202_paid_votes', 1, '2026-12-31 07:06:34.57931+00'),
	(15, 'database/migrations/203_payments', 1, '2026-12-31 07:06:34.57931+00'),
	(16, 'database/migrations/300_staff', 1, '2026-12-31 07:06:34.57931+00'),
	(17, 'database/migrations/301_scheduled_rotations', 1, '2026-12-31 07:06:34.57931+00'),
	(18, 'database/migrations/302_site_content', 1, '2026-12-31 07:06:34.57931+00'),
	(19, 'database/migrations/400_catalogue', 1, '2026-12-31 07:06:34.57931+00'),
	(20, 'database/migrations/401_event_spans', 1, '2026-12-31 07:06:34.57931+00'),
	(21, 'database/migrations/402_event_wishes', 1, '2026-12-31 07:06:34.57931+00'),
	(22, 'database/migrations/500_ledger', 1, '2026-12-31 07:06:34.57931+00'),
	(23, 'database/migrations/501_ledger_queue', 1, '2026-12-31 07:06:34.57931+00'),
	(24, 'database/migrations/560_fraud_review', 1, '2026-12-31 07:06:34.57931+00'),
	(25, 'database/migrations/570_signed_in_voters', 1, '2026-12-31 07:06:34.57931+00');
INSERT INTO public.adonis_schema_versions VALUES
	(2);
INSERT INTO public.announcements OVERRIDING SYSTEM VALUE VALUES
	(1, '予選が始まりました', 'The heats are open', '毎日一票をどうぞ。', NULL, '2026-12-27 03:00:00+00');
INSERT INTO public.candidate_image_sizes VALUES
	(1, 'portrait', 360, 480, '\x52494646b20100005745425056503820a6010000b02c009d012a6801e0013e6d369949a42322a1200800800d89696ee177d608e01f603f403f7fe53df5f44001a4c00b09edc9cd66b359acd66b359acd66b359acd66b359acd66b359ab86593264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264b20000feffb4517fe09ea5ca3ffff7381ff7381ff7381fc74e25bff2ddc45a93394dc427e2ce51c48d08641f3e16628e246842d7cc9701400000'),
	(1, 'portrait', 375, 500, '\x52494646d60100005745425056503820ca0100001031009d012a7701f4013e6d369949a42322a1200800800d89696ee177d608e01f603f403f7fe53df5f44001a4c00b09edc9cd66b359acd66b359acd66b359acd66b359acd66b359acd5c32c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c98f00000feffb4517fe09ea5ca3ffff7381ff7381ff7381fc74e25bff2ddc45a93394dc427e2ce51c48d08641f3e16628e24684320ca9a4b80a00000'),
	(1, 'square', 120, 120, '\x5249464682000000574542505650382076000000d008009d012a780078003e6d369949a42322a1208800800d89696ee1746608e01f603f403f7fe53da680039f9185a8c6fd38f503e9b93726e4dc9b93726e4dc9b93726e4dc9b93726e4dc9b937238000fefe3a85fea7dfc177fffee703fee703fee703f8e9c4affb6ee1f64c245c7b6496e685000000'),
	(1, 'square', 240, 240, '\x52494646d60000005745425056503820ca0000007012009d012af000f0003e6d369949a42322a1202800800d89696ee1772608e01f603f403f7fe53df5f44001b4b018e6cacacacacacacacacacacacacac899063ccd7b5358334a320c799af6a6b066946418f335ed4d60cd28c831e66bda9ac19a519063ccd7b5358334a320c799af6a6b066946418f335ed4d60cd28c831e66bda9ac19a519063ccd7b5358334a320c799af6a6b066946418f3310000feff68a2ffc13d4b947fffee703fee703fee703f8e9c4b7fe5bb88b526729b884fc59ca3891a10b5f325c05000'),
	(1, 'square', 400, 400, '\x524946469801000057454250565038208c0100003029009d012a900190013e6d369949a42322a1200800800d89696ee177d608e01f603f403f7fe53df5f44001a7f00dec6b93f7131626b93f7131626b93f7131626b93f7131626b93f71304993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c99325e0000feffb4517fe09ea5ca3ffff7381ff7381ff7381fc74e25bff2ddc45a93394dc427e2ce51c48d08641f3e16628e24684320f9d24d25c0500000'),
	(1, 'full', 400, 500, '\x52494646e40100005745425056503820d8010000d032009d012a9001f4013e6d369949a42322a1200800800d89696ee177d608e01f603f403f7fe53df5f44001a4c00b09edc9cd66b359acd66b359acd66b359acd66b359acd66b359acd66ae1964c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264c993264b2000feffb4517fe09ea5ca3ffff7381ff7381ff7381fc74e25bff2ddc45a93394dc427e2ce51c48d08641f3e16628e24684320f9d24d25c05000'),
	(1, 'preview', 1200, 630, '\xffd8ffdb0043000503040404030504040405050506070c08070707070f0b0b090c110f1212110f111113161c1713141a1511111821181a1d1d1f1f1f13172224221e241c1e1f1effdb0043010505050706070e08080e1e1411141e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1e1effc0001108027604b003012200021101031101ffc400160001010100000000000000000000000000000507ffc4001a1001000105000000000000000000000000000102053473b1ffc4001801010101010100000000000000000000000002040508ffc40017110101010100000000000000000000000000010332ffda000c03010002110311003f00c30071de8a000000000000000000000000000000000000000000000000146c1995eb9ec2728d8332bd73d8179f5170053700000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000021dff328d71d94e51bfe651ae3b29c9ac3a7740040000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000a360ccaf5cf613946c1995eb9ec0bcfa8b8029b80000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000010eff9946b8eca728dff00328d71d94e4d61d3ba002000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000051b06657ae7b09ca360ccaf5cf605e7d45c014dc000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000877fcca35c7653946ff009946b8eca726b0e9dd001000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000028d8332bd73d84e51b06657ae7b02f3ea2e00a6e00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000043bfe651ae3b29ca37fcca35c7653935874ee8008000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000146c1995eb9ec2728d8332bd73d8179f5170053700000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000021dff00328d71d94e51bfe651ae3b29c9ac3a7740040000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000a360ccaf5cf613946c1995eb9ec0bcfa8b8029b80000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000010eff009946b8eca728dff328d71d94e4d61d3ba002000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000051b06657ae7b09ca360ccaf5cf605e7d45c014dc000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000877fcca35c7653946ff9946b8eca726b0e9dd001000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000028d8332bd73d84e51b06657ae7b02f3ea2e00a6e00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000043bfe651ae3b29ca37fcca35c7653935874ee8008000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000146c1995eb9ec2728d8332bd73d8179f5170053700000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000021dff328d71d94e51bfe651ae3b29c9ac3a7740040000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000a360ccaf5cf613946c1995eb9ec0bcfa8b8029b80000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000010eff9946b8eca728dff00328d71d94e4d61d3ba002000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000051b06657ae7b09ca360ccaf5cf605e7d45c014dc000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000877fcca35c7653946ff009946b8eca726b0e9dd001000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000028d8332bd73d84e51b06657ae7b02f3ea2e00a6e00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000043bfe651ae3b29ca37fcca35c7653935874ee8008000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000146c1995eb9ec2728d8332bd73d8179f5170053700000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000021dff00328d71d94e51bfe651ae3b29c9ac3a7740040000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000a360ccaf5cf613946c1995eb9ec0bcfa8b8029b80000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000010eff009946b8eca728dff328d71d94e4d61d3ba002000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000051b06657ae7b09ca360ccaf5cf605e7d45c014dc000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000877fcca35c7653946ff9946b8eca726b0e9dd001000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000028d8332bd73d84e51b06657ae7b02f3ea2e00a6e00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000043bfe651ae3b29ca37fcca35c7653935874ee8008000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000146c1995eb9ec2728d8332bd73d8179f5170053700000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000021dff328d71d94e51bfe651ae3b29c9ac3a7740040000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000a360ccaf5cf613946c1995eb9ec0bcfa8b8029b80000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000010eff9946b8eca728dff00328d71d94e4d61d3ba002000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000051b06657ae7b09ca360ccaf5cf605e7d45c014dc000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000877fcca35c7653946ff009946b8eca726b0e9dd001000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000028d8332bd73d84e51b06657ae7b02f3ea2e00a6e00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000043bfe651ae3b29ca37fcca35c7653935874ee8008000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000146c1995eb9ec2728d8332bd73d8179f5170053700000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000021dff00328d71d94e51bfe651ae3b29c9ac3a7740040000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000a360ccaf5cf613946c1995eb9ec0bcfa8b8029b80000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000010eff009946b8eca728dff328d71d94e4d61d3ba002000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000051b06657ae7b09ca360ccaf5cf605e7d45c014dc000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000877fcca35c7653946ff9946b8eca726b0e9dd001000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000028d8332bd73d84e51b06657ae7b02f3ea2e00a6e00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000043bfe651ae3b29ca37fcca35c7653935874ee8008000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000146c1995eb9ec2728d8332bd73d8179f5170053700000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000021dff328d71d94e51bfe651ae3b29c9ac3a7740040000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000a360ccaf5cf613946c1995eb9ec0bcfa8b8029b80000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000010eff9946b8eca728dff00328d71d94e4d61d3ba002000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000051b06657ae7b09ca360ccaf5cf605e7d45c014dc000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000877fcca35c7653946ff009946b8eca726b0e9dd001000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000028d8332bd73d84e51b06657ae7b02f3ea2e00a6e00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000043bfe651ae3b29ca37fcca35c7653935874ee8008000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000146c1995eb9ec2728d8332bd73d8179f5170053700000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000021dff00328d71d94e51bfe651ae3b29c9ac3a7740040000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000a360ccaf5cf613946c1995eb9ec0bcfa8b8029b80000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000010eff009946b8eca728dff328d71d94e4d61d3ba002000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000051b06657ae7b09ca360ccaf5cf605e7d45c014dc000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000877fcca35c7653946ff9946b8eca726b0e9dd001000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000028d8332bd73d84e51b06657ae7b02f3ea2e00a6e00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000043bfe651ae3b29ca37fcca35c7653935874ee8008000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000146c1995eb9ec2728d8332bd73d8179f5170053700000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000021dff328d71d94e51bfe651ae3b29c9ac3a7740040000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000a360ccaf5cf613946c1995eb9ec0bcfa8b8029b80000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000010eff9946b8eca728dff00328d71d94e4d61d3ba002000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000051b06657ae7b09ca360ccaf5cf605e7d45c014dc000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000877fcca35c7653946ff009946b8eca726b0e9dd001000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000028d8332bd73d84e51b06657ae7b02f3ea2e00a6e00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000043bfe651ae3b29ca37fcca35c7653935874ee8008000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000146c1995eb9ec2728d8332bd73d8179f5170053700000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000021dff00328d71d94e51bfe651ae3b29c9ac3a7740040000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000a360ccaf5cf613946c1995eb9ec0bcfa8b8029b80000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000010eff009946b8eca728dff328d71d94e4d61d3ba002000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000051b06657ae7b09ca360ccaf5cf605e7d45c014dc000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000877fcca35c7653946ff9946b8eca726b0e9dd001000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000028d8332bd73d80179f5170053700000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000021dff328d71d94e04d61d3ba0020000000000000000000000000000000000000000000000001ffd9');
INSERT INTO public.candidate_images OVERRIDING SYSTEM VALUE VALUES
	(1, 1, '\x89504e470d0a1a0a0000000d4948445200000190000001f408020000009cb8ecd70000000970485973000003e8000003e801b57b526b00000f8749444154789cedd6410dc3500c44c180289cf047f1c094426fab5a232d8068ececf7d3e715020408f40f55f0ccbf4008102090c2b204040874eb267061ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b4080c0310117d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020704cc085b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408282c4b4080c07bac0a5d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb190801020acb121020f01eab4217d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408a4b02c010102dd7a115d58fb19080102292c4b408040b75e4417d67e064280400acb121020d0ad17d185b59f81102090c2b204040874eb457461ed67200408f4db8ff0059553bc9ee6f05e3a0000000049454e44ae426082', 'image/png', 0, 50, 30, NULL, NULL, 'a6c1766e8a10e210f218071391824dd8c3b1de651b5b069ce454c75ac4e62439', '4d94907fb83b7996', '2026-12-27 03:00:12.403+00', '2026-12-27 03:00:12.403+00');
INSERT INTO public.candidates OVERRIDING SYSTEM VALUE VALUES
	(1, '架空 あおい', 'かくう あおい', 'Aoi Kaku', '北海道', 'Hokkaido', 22, 168.5, '大学生', NULL, '{乗馬,書道}', '{}', '{}', '{}', '=一期一会', NULL, NULL, NULL, '雪の町から来ました。

"笑顔", 大切に。', NULL, '{https://example.com/aoi}', 1, NULL, '2026-12-27 03:00:12.371+00', '2026-12-27 03:00:12.371+00'),
	(2, '架空 いずみ', 'かくう いずみ', 'Izumi Kaku', '京都府', 'Kyoto', 24, 171, '看護師', NULL, '{茶道}', '{}', '{}', '{}', NULL, NULL, NULL, NULL, 'よろしくお願いします🌸', NULL, '{}', 2, NULL, '2026-12-27 03:00:12.371+00', '2026-12-27 03:00:12.371+00'),
	(3, '架空 うらら', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{}', '{}', '{}', '{}', NULL, NULL, NULL, NULL, NULL, NULL, '{}', 3, NULL, '2026-12-27 03:00:12.371+00', '2026-12-27 03:00:12.371+00');
INSERT INTO public.changes OVERRIDING SYSTEM VALUE VALUES
	(1, 'command', 'db:seed', 'package.create', 'credit_packages', '1', NULL, '{"id": 1, "name": "10票パッケージ", "votes": 10, "nameEn": "10-vote package", "priceYen": 1000, "createdAt": "2026-12-27T12:00:03.503+09:00", "isPopular": false, "updatedAt": "2026-12-27T12:00:03.504+09:00", "displayOrder": 1}', NULL, '2026-12-27 03:00:03.533+00'),
	(2, 'command', 'db:seed', 'package.create', 'credit_packages', '2', NULL, '{"id": 2, "name": "35票パッケージ", "votes": 35, "nameEn": "35-vote package", "priceYen": 3000, "createdAt": "2026-12-27T12:00:03.566+09:00", "isPopular": true, "updatedAt": "2026-12-27T12:00:03.566+09:00", "displayOrder": 2}', NULL, '2026-12-27 03:00:03.602+00'),
	(3, 'command', 'db:seed', 'package.create', 'credit_packages', '3', NULL, '{"id": 3, "name": "60票パッケージ", "votes": 60, "nameEn": "60-vote package", "priceYen": 5000, "createdAt": "2026-12-27T12:00:03.609+09:00", "isPopular": false, "updatedAt": "2026-12-27T12:00:03.609+09:00", "displayOrder": 3}', NULL, '2026-12-27 03:00:03.613+00'),
	(4, 'command', 'db:seed', 'package.create', 'credit_packages', '4', NULL, '{"id": 4, "name": "150票パッケージ", "votes": 150, "nameEn": "150-vote package", "priceYen": 10000, "createdAt": "2026-12-27T12:00:03.618+09:00", "isPopular": false, "updatedAt": "2026-12-27T12:00:03.618+09:00", "displayOrder": 4}', NULL, '2026-12-27 03:00:03.624+00'),
	(5, 'command', 'admin:create', 'staff.invite', 'setup_links', '2', NULL, '{"role": "owner", "email": "owner@example.com"}', NULL, '2026-12-27 03:00:06.624+00'),
	(6, 'staff', 'owner@example.com', 'staff.set_up', 'staff_members', '1', NULL, '{"role": "owner", "email": "owner@example.com"}', NULL, '2026-12-27 03:00:08.197+00'),
	(7, 'staff', 'owner@example.com', 'settings.update', 'site_settings', '1', NULL, '{"id": 1, "updatedAt": "2026-12-27T12:00:08.469+09:00", "accentColor": "#7a1f3d", "contestName": "ミス架空", "contactEmail": "info@example.com", "contestNameEn": "Miss Fictional", "taxRatePercent": 10}', NULL, '2026-12-27 03:00:08.476+00'),
	(8, 'staff', 'owner@example.com', 'settings.update', 'site_settings', '1', '{"sellerName": null, "sellerEmail": null, "sellerPhone": null, "sellerAddress": null, "sellerRepresentative": null, "invoiceRegistrationNumber": null}', '{"sellerName": "架空興行株式会社", "sellerEmail": "shop@example.com", "sellerPhone": "03-0000-0000", "sellerAddress": "東京都架空区1-2-3", "sellerRepresentative": "架空 太郎", "invoiceRegistrationNumber": "T1234567890123"}', NULL, '2026-12-27 03:00:08.635+00'),
	(9, 'staff', 'owner@example.com', 'settings.update', 'site_settings', '1', '{"terms": null}', '{"terms": "架空の利用規約です。"}', NULL, '2026-12-27 03:00:08.745+00'),
	(10, 'staff', 'owner@example.com', 'announcement.create', 'announcements', '1', NULL, '{"id": 1, "body": "毎日一票をどうぞ。", "title": "予選が始まりました", "bodyEn": null, "titleEn": "The heats are open", "publishedAt": "2026-12-27T12:00:00.000+09:00"}', NULL, '2026-12-27 03:00:08.825+00'),
	(11, 'staff', 'owner@example.com', 'question.create', 'questions', '1', NULL, '{"id": 1, "answer": "投票期間中、1日1回です。候補者ごとではなく、全候補者を通して1日1票です。\n\n次に投票できる日時は、投票のあとに表示されます。海外からでも、日付は開催地の0時に切り替わります。", "answerEn": "Once a day while voting is open. That is one vote in all, not one for each candidate.\n\nAfter you vote, the site tells you when your next one comes. Wherever you are, the day turns at midnight in the contest’s time zone.", "question": "無料投票は何回できますか？", "questionEn": "How often can I vote for free?", "displayOrder": 1}', NULL, '2026-12-27 03:00:08.968+00'),
	(12, 'staff', 'owner@example.com', 'question.create', 'questions', '2', NULL, '{"id": 2, "answer": "1人1日1票を守り、公平な結果にするためです。複数のアカウントや自動化ツールによる投票は、無効になることがあります。\n\nInstagramでログインできるのは、プロアカウント（ビジネスまたはクリエイター）だけです。個人アカウントの方は、Facebookをご利用ください。", "answerEn": "It keeps the contest to one free vote a person a day. Votes from extra accounts or automated tools may be voided.\n\nInstagram lets only professional accounts (business or creator) sign in. If yours is a personal one, please use Facebook.", "question": "なぜログインが必要なのですか？", "questionEn": "Why do I have to sign in?", "displayOrder": 2}', NULL, '2026-12-27 03:00:08.973+00'),
	(13, 'staff', 'owner@example.com', 'question.create', 'questions', '3', NULL, '{"id": 3, "answer": "できません。投票の前に、候補者の名前をお確かめください。翌日の無料投票は、別の候補者に入れることもできます。", "answerEn": "No, so check her name before you vote. Tomorrow’s free vote can go to anyone you like.", "question": "投票を取り消したり、別の候補者に変えたりできますか？", "questionEn": "Can I take a vote back, or move it to someone else?", "displayOrder": 3}', NULL, '2026-12-27 03:00:08.976+00'),
	(14, 'staff', 'owner@example.com', 'question.create', 'questions', '4', NULL, '{"id": 4, "answer": "候補者のページでパッケージを選び、内容を確認してお支払いください。支払いが完了すると、すべての票がその候補者に入ります。1回ごとのお支払いで、継続課金はありません。\n\n決済はStripeが行い、カード番号がこのサイトに届くことはありません。未成年の方は、保護者の同意を得てください。", "answerEn": "Choose a package on her page, check the details and pay. All its votes go to her as soon as the payment succeeds. You pay once: nothing recurs.\n\nStripe handles the payment, and your card number never reaches this site. If you are a minor, ask a parent or guardian first.", "question": "票の購入はどのような仕組みですか？", "questionEn": "How does buying votes work?", "displayOrder": 4}', NULL, '2026-12-27 03:00:08.979+00'),
	(15, 'staff', 'owner@example.com', 'question.create', 'questions', '5', NULL, '{"id": 5, "answer": "支払いの確認に少し時間がかかることがあります。画面を閉じても、確認でき次第、票は自動で入ります。購入し直す前に、マイページで状況をお確かめください。", "answerEn": "Confirming a payment can take a little while. Your votes are cast as soon as it is confirmed, even if you closed the page. Look at my page before you buy again.", "question": "支払ったのに、票が反映されません。", "questionEn": "I paid, but my votes have not appeared.", "displayOrder": 5}', NULL, '2026-12-27 03:00:08.982+00'),
	(16, 'staff', 'owner@example.com', 'question.create', 'questions', '6', NULL, '{"id": 6, "answer": "締切までに支払いが完了していれば、数えられます。締切後に完了した支払いは票にならず、自動で全額返金されます。", "answerEn": "Yes, if the payment is made by the close. One made after it gives no votes and is refunded in full, automatically.", "question": "締切の直前に購入した票は数えられますか？", "questionEn": "Do votes bought just before the close count?", "displayOrder": 6}', NULL, '2026-12-27 03:00:08.985+00'),
	(40, 'command', 'period:rotate', 'period.activate', 'voting_periods', '2', NULL, '{"id": 2, "name": "決勝", "endsAt": "2027-01-31T23:59:59.000+09:00", "isActive": true, "startsAt": "2026-12-29T00:00:00.000+09:00", "createdAt": "2026-12-28T12:00:05.131+09:00", "updatedAt": "2026-12-28T12:00:05.131+09:00", "activatedAt": "2026-12-28T12:00:05.131+09:00", "scheduledAt": null}', NULL, '2026-12-28 03:00:05.135+00'),
	(17, 'staff', 'owner@example.com', 'question.create', 'questions', '7', NULL, '{"id": 7, "answer": "その候補者はランキングから外れ、票がほかの候補者に移ることはありません。購入済みの票の扱いは、利用規約と主催者からのお知らせをご確認ください。", "answerEn": "She leaves the ranking, and her votes do not pass to anyone else. For votes that you bought, see the terms and the organiser’s news.", "question": "候補者が辞退したら、票はどうなりますか？", "questionEn": "What if my candidate withdraws?", "displayOrder": 7}', NULL, '2026-12-27 03:00:08.989+00'),
	(18, 'staff', 'owner@example.com', 'question.create', 'questions', '8', NULL, '{"id": 8, "answer": "いいえ。サポーターランキングには匿名で表示されます。マイページでニックネームを公開した場合に限り、そのニックネームが表示されます。アカウントは、マイページからいつでも削除できます。", "answerEn": "No. You appear among her supporters anonymously, unless you choose a public nickname on my page. You can delete your account there at any time.", "question": "私の名前や投票先は公開されますか？", "questionEn": "Will others see my name, or whom I voted for?", "displayOrder": 8}', NULL, '2026-12-27 03:00:08.992+00'),
	(19, 'staff', 'owner@example.com', 'question.create', 'questions', '9', NULL, '{"id": 9, "answer": "結果発表の前など、主催者が途中経過を非公開にすることがあります。その間も、票はすべて数えられています。", "answerEn": "The organiser may hide the standings for a while, such as before the result is announced. Every vote is still counted meanwhile.", "question": "順位や票数が表示されないのはなぜですか？", "questionEn": "Why can’t I see the ranks or totals?", "displayOrder": 9}', NULL, '2026-12-27 03:00:08.995+00'),
	(20, 'staff', 'owner@example.com', 'question.create', 'questions', '10', NULL, '{"id": 10, "answer": "はい。無料投票にも購入にも受付コードが付き、マイページで確認できます。ページ下部の「結果の検証」では、自分の票を照合したり、公開された記録から誰でも集計をやり直したりできます。", "answerEn": "Yes. Each free vote and each purchase has a receipt code, which you will find on my page. Under “Check the result” at the foot of any page, you can look yours up, and anyone can recount the published record.", "question": "自分の票が数えられたことを確かめられますか？", "questionEn": "Can I check that my vote was counted?", "displayOrder": 10}', NULL, '2026-12-27 03:00:08.999+00'),
	(21, 'staff', 'owner@example.com', 'question.create', 'questions', '11', NULL, '{"id": 11, "answer": "架空ホールです。", "answerEn": null, "question": "会場はどこですか？", "questionEn": null, "displayOrder": 11}', NULL, '2026-12-27 03:00:09.006+00'),
	(22, 'staff', 'owner@example.com', 'sponsor.create', 'site_images', '1', NULL, '{"id": 1, "kind": "sponsor", "link": "https://example.com/", "name": "架空製菓", "digest": "a58031f5c9004b34", "nameEn": null, "displayOrder": 1}', NULL, '2026-12-27 03:00:09.166+00'),
	(23, 'command', 'period:rotate', 'period.activate', 'voting_periods', '1', NULL, '{"id": 1, "name": "予選", "endsAt": "2026-12-30T23:59:59.000+09:00", "isActive": true, "startsAt": "2026-12-27T00:00:00.000+09:00", "createdAt": "2026-12-27T12:00:10.524+09:00", "updatedAt": "2026-12-27T12:00:10.525+09:00", "activatedAt": "2026-12-27T12:00:10.524+09:00", "scheduledAt": null}', NULL, '2026-12-27 03:00:10.562+00'),
	(24, 'command', 'candidates:import', 'candidate.import', 'candidates', '1', NULL, '{"age": 22, "name": "架空 あおい", "motto": "=一期一会", "nameEn": "Aoi Kaku", "number": 1, "hobbies": ["乗馬", "書道"], "message": "雪の町から来ました。\n\n\"笑顔\", 大切に。", "reading": "かくう あおい", "heightCm": 168.5, "hometown": "北海道", "periodId": 1, "hometownEn": "Hokkaido", "occupation": "大学生", "socialLinks": ["https://example.com/aoi"], "displayOrder": 1}', NULL, '2026-12-27 03:00:12.383+00'),
	(25, 'command', 'candidates:import', 'candidate.import', 'candidates', '2', NULL, '{"age": 24, "name": "架空 いずみ", "motto": null, "nameEn": "Izumi Kaku", "number": 2, "hobbies": ["茶道"], "message": "よろしくお願いします🌸", "reading": "かくう いずみ", "heightCm": 171, "hometown": "京都府", "periodId": 1, "hometownEn": "Kyoto", "occupation": "看護師", "socialLinks": [], "displayOrder": 2}', NULL, '2026-12-27 03:00:12.383+00'),
	(26, 'command', 'candidates:import', 'candidate.import', 'candidates', '3', NULL, '{"age": null, "name": "架空 うらら", "motto": null, "nameEn": null, "number": 3, "hobbies": [], "message": null, "reading": null, "heightCm": null, "hometown": null, "periodId": 1, "hometownEn": null, "occupation": null, "socialLinks": [], "displayOrder": 3}', NULL, '2026-12-27 03:00:12.383+00'),
	(27, 'command', 'candidates:import', 'photo.add', 'candidate_images', '1', NULL, '{"version": "4d94907fb83b7996", "position": 0, "candidateId": 1}', NULL, '2026-12-27 03:00:12.423+00'),
	(28, 'command', 'events:import', 'project.create', 'projects', 'pageant', NULL, '{"key": "pageant", "name": "架空ページェント"}', NULL, '2026-12-27 03:00:13.671+00'),
	(29, 'command', 'events:import', 'group.create', 'groups', 'finalists', NULL, '{"key": "finalists", "name": "ファイナリスト", "imageColor": "#B8934A"}', NULL, '2026-12-27 03:00:13.671+00'),
	(30, 'command', 'events:import', 'person.create', 'people', 'aoi', NULL, '{"key": "aoi", "name": "架空 あおい", "candidateId": 1}', NULL, '2026-12-27 03:00:13.671+00'),
	(31, 'command', 'events:import', 'venue.create', 'venues', 'hall', NULL, '{"key": "hall", "area": "渋谷", "city": "Tokyo", "name": "架空ホール"}', NULL, '2026-12-27 03:00:13.671+00'),
	(32, 'command', 'events:import', 'event.create', 'events', 'final', NULL, '{"title": "グランドファイナル", "status": "published"}', NULL, '2026-12-27 03:00:13.671+00'),
	(33, 'command', 'events:import', 'event.create', 'events', 'meeting', NULL, '{"title": "新春ファンミーティング", "status": "cancelled"}', NULL, '2026-12-27 03:00:13.671+00'),
	(34, 'command', 'events:import', 'event.create', 'events', 'tour', NULL, '{"title": "全国ツアー", "status": "published"}', NULL, '2026-12-27 03:00:13.671+00'),
	(35, 'staff', 'owner@example.com', 'payment.refund', 'payments', 'pi_95b6c072df4d4ceea2788b239c21060b', NULL, '{"amount": 1000}', '誤って購入', '2026-12-27 03:00:14.932+00'),
	(36, 'staff', 'owner@example.com', 'fraud_group.void', 'fraud_groups', '1', '{"status": "open"}', '{"votes": 10, "status": "voided", "candidateId": 3}', '機械的な投票', '2026-12-27 03:00:34.746+00'),
	(37, 'command', 'period:close', 'period.close', 'voting_periods', '1', '{"endsAt": "2026-12-30T23:59:59.000+09:00", "closedAt": null}', '{"endsAt": "2026-12-28T12:00:02.000+09:00", "closedAt": "2026-12-28T12:00:02.967+09:00"}', '大雪のため', '2026-12-28 03:00:02.99+00'),
	(38, 'command', 'period:certify', 'period.certify', 'voting_periods', '1', '{"certifiedAt": null}', '{"certifiedAt": "2026-12-28T12:00:03.987+09:00"}', NULL, '2026-12-28 03:00:03.991+00'),
	(39, 'command', 'period:rotate', 'period.retire', 'voting_periods', '1', '{"isActive": true}', '{"isActive": false}', NULL, '2026-12-28 03:00:05.128+00'),
	(41, 'command', 'period:rotate', 'entry.carry', 'entries', '4', NULL, '{"id": 4, "number": 1, "periodId": 2, "createdAt": "2026-12-28T12:00:05.163+09:00", "candidateId": 1}', NULL, '2026-12-28 03:00:05.166+00'),
	(42, 'command', 'period:rotate', 'entry.carry', 'entries', '5', NULL, '{"id": 5, "number": 2, "periodId": 2, "createdAt": "2026-12-28T12:00:05.167+09:00", "candidateId": 2}', NULL, '2026-12-28 03:00:05.168+00'),
	(43, 'command', 'period:rotate', 'entry.carry', 'entries', '6', NULL, '{"id": 6, "number": 3, "periodId": 2, "createdAt": "2026-12-28T12:00:05.170+09:00", "candidateId": 3}', NULL, '2026-12-28 03:00:05.171+00'),
	(44, 'staff', 'owner@example.com', 'staff.sign_in', 'staff_members', '1', NULL, NULL, NULL, '2026-12-29 03:00:01.769+00'),
	(45, 'staff', 'owner@example.com', 'voter.ban', 'users', '3', '{"bannedAt": null}', '{"bannedAt": "2026-12-29T12:00:02.941+09:00"}', '機械的な投票', '2026-12-29 03:00:02.942+00'),
	(46, 'staff', 'owner@example.com', 'entry.withdraw', 'entries', '6', '{"withdrawnAt": null}', '{"withdrawnAt": "2026-12-29T12:00:03.029+09:00"}', '学業のため', '2026-12-29 03:00:03.038+00');
INSERT INTO public.credit_packages OVERRIDING SYSTEM VALUE VALUES
	(1, '10票パッケージ', '10-vote package', 10, 1000, false, 1, true, '2026-12-27 03:00:03.503+00', '2026-12-27 03:00:03.504+00'),
	(2, '35票パッケージ', '35-vote package', 35, 3000, true, 2, true, '2026-12-27 03:00:03.566+00', '2026-12-27 03:00:03.566+00'),
	(3, '60票パッケージ', '60-vote package', 60, 5000, false, 3, true, '2026-12-27 03:00:03.609+00', '2026-12-27 03:00:03.609+00'),
	(4, '150票パッケージ', '150-vote package', 150, 10000, false, 4, true, '2026-12-27 03:00:03.618+00', '2026-12-27 03:00:03.618+00');
INSERT INTO public.daily_tallies VALUES
	(1, '2026-12-27', 1, 13, 36),
	(1, '2026-12-27', 2, 13, 11),
	(1, '2026-12-27', 3, 1, 1),
	(1, '2026-12-27', 3, 15, 2),
	(1, '2026-12-27', 3, 13, 5),
	(1, '2026-12-27', 3, 14, -8),
	(1, '2026-12-28', 1, 0, 2),
	(1, '2026-12-27', 2, 0, -10),
	(2, '2026-12-29', 1, 10, 10),
	(2, '2026-12-29', 2, 10, 1),
	(2, '2026-12-29', 1, 5, 1);
INSERT INTO public.deadline_changes OVERRIDING SYSTEM VALUE VALUES
	(1, 1, '2026-12-30 14:59:59+00', '2026-12-28 03:00:02+00', '大雪のため', '2026-12-28 03:00:02.969+00');

INSERT INTO public.entries OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 1, 1, NULL, 38, '2026-12-27 03:00:12.371+00'),
	(2, 1, 2, 2, NULL, 11, '2026-12-27 03:00:12.371+00'),
	(3, 1, 3, 3, NULL, 0, '2026-12-27 03:00:12.371+00'),
	(4, 2, 1, 1, NULL, NULL, '2026-12-28 03:00:05.163+00'),
	(5, 2, 2, 2, NULL, NULL, '2026-12-28 03:00:05.167+00'),
	(6, 2, 3, 3, '2026-12-29 03:00:03.029+00', NULL, '2026-12-28 03:00:05.17+00');
INSERT INTO public.entry_tallies VALUES
	(1, 1, 13, 1, 35, 0),
	(1, 2, 13, 1, 10, 10),
	(1, 3, 1, 1, 0, 0),
	(1, 3, 15, 2, 0, 0),
	(1, 3, 13, 5, 0, 0),
	(1, 3, 14, -8, 0, 10),
	(1, 1, 0, 2, 0, 0),
	(1, 2, 0, 0, -10, 10),
	(2, 1, 10, 0, 10, 0),
	(2, 2, 10, 1, 0, 20),
	(2, 1, 5, 1, 0, 0);
INSERT INTO public.event_session_casts VALUES
	('final', 'main', 0, 'pageant', 'finalists', 'aoi');
INSERT INTO public.event_session_headlines VALUES
	('final', 'main', 0, NULL, 'finalists', NULL);
INSERT INTO public.event_sessions VALUES
	('final', 'main', NULL, '2027-02-01 08:00:00+00', '2027-02-01 09:00:00+00', NULL, 'hall', 0, '2026-12-27 03:00:13.671+00', '2026-12-27 03:00:13.671+00'),
	('meeting', 'day', NULL, NULL, '2027-01-10 04:00:00+00', '2027-01-10 05:30:00+00', 'hall', 0, '2026-12-27 03:00:13.671+00', '2026-12-27 03:00:13.671+00');
INSERT INTO public.event_timeline_items VALUES
	('final', 'ballot', '抽選受付', NULL, '2027-01-04 15:00:00+00', '2027-01-07 14:59:59+00', true, NULL, 0, 0, '2026-12-27 03:00:13.671+00', '2026-12-27 03:00:13.671+00'),
	('tour', 'news', '日程発表', NULL, '2027-01-20 03:00:00+00', NULL, false, NULL, 0, 0, '2026-12-27 03:00:13.671+00', '2026-12-27 03:00:13.671+00');
INSERT INTO public.event_wishes VALUES
	('final', 1, '2026-12-27 03:00:14.264+00');
INSERT INTO public.events VALUES
	('final', 'stage_play', 'グランドファイナル', NULL, 'published', NULL, NULL, NULL, '[{"name": "S席", "currency": "JPY", "faceValue": 15000}]', 'グランドファイナル
', 0, '2026-12-27 03:00:13.671+00', '2026-12-27 03:00:13.671+00', '2027-02-01 09:00:00+00', '2027-02-01 12:00:00+00'),
	('meeting', 'fan_meeting', '新春ファンミーティング', NULL, 'cancelled', NULL, NULL, NULL, '[]', '新春ファンミーティング
', 0, '2026-12-27 03:00:13.671+00', '2026-12-27 03:00:13.671+00', '2027-01-10 04:00:00+00', '2027-01-10 05:30:00+00'),
	('tour', 'fan_meeting', '全国ツアー', NULL, 'published', NULL, NULL, NULL, '[]', '全国ツアー
', 0, '2026-12-27 03:00:13.671+00', '2026-12-27 03:00:13.671+00', '2027-01-20 03:00:00+00', '2027-01-20 03:00:00+00');
INSERT INTO public.fraud_group_votes VALUES
	(58, 1),
	(59, 1),
	(60, 1),
	(61, 1),
	(62, 1),
	(63, 1),
	(64, 1),
	(65, 1),
	(66, 1),
	(67, 1);
INSERT INTO public.fraud_groups OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 3, 'yZgYDqbFmppGsG2OsDO9kyWwrXE6fu3CcuyNARcyHJ0', '{"network": {"cases": 1, "minutes": 1, "accounts": 10, "expected": 1}}', 10, 10, 'voided', '2026-12-27 03:00:34.583+00');
INSERT INTO public.fraud_scans VALUES
	(1, NULL, '2026-12-27 03:00:34.46+00', 12);

INSERT INTO public.groups VALUES
	('finalists', 'ファイナリスト', '#B8934A', NULL);
INSERT INTO public.hourly_tallies VALUES
	(1, '2026-12-27 03:00:00+00', 1, 13, 1, 35),
	(1, '2026-12-27 03:00:00+00', 2, 13, 1, 10),
	(1, '2026-12-27 03:00:00+00', 3, 1, 1, 0),
	(1, '2026-12-27 03:00:00+00', 3, 15, 2, 0),
	(1, '2026-12-27 03:00:00+00', 3, 13, 5, 0),
	(1, '2026-12-27 03:00:00+00', 3, 14, -8, 0),
	(1, '2026-12-28 03:00:00+00', 1, 0, 2, 0),
	(1, '2026-12-27 03:00:00+00', 2, 0, 0, -10),
	(2, '2026-12-29 03:00:00+00', 1, 10, 0, 10),
	(2, '2026-12-29 03:00:00+00', 2, 10, 1, 0),
	(2, '2026-12-29 03:00:00+00', 1, 5, 1, 0);
INSERT INTO public.installation VALUES
	('f6f24b59-5bf9-4a1a-8360-8c078757fb75', 'local', NULL, 'Asia/Tokyo', '2026-12-27 03:00:03.628+00', '2026-12-27 03:00:03.695+00');
INSERT INTO public.kept_identities VALUES
	('TOY6xMQglLl3DPejuiJOjm6l7Nw1DAberwKn7ZirJBM', '2026-12-29', NULL, NULL, '2026-12-29');

INSERT INTO public.ledger_checkpoints OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 12, 'cc48bfd0886fba8f0b1b8617975f4a01737a0696dd445dd5bc5e024db6f7f3d3', '2026-12-27 03:00:19+00', 'c7b4bdcc3aec6a2aad1700f319939b47d2f5dace52762ec951b6c9f6611de741', '7f2f7e206fad05d85ab191ee7b10384ee271190b196820e2bc519bfb4ede44d7af3892c8df0f41c78b34cd73dc004cfccfb353f3c654ffb0505bac8f6ed91801', '\x045fa1276ddba63aed5ef7ee26840646e844a2cb12328bc99db14fb088d886e6244fa0a2ba016c94d1fdd8bb957acd90b2c97086dd6af47448e9bd81c4b677dc', true),
	(2, 1, 20, '00aec89db543a9ed98fb5d85878c203ed82e9df4672c08890badfc9405ab473b', '2026-12-27 03:00:34+00', 'c7b4bdcc3aec6a2aad1700f319939b47d2f5dace52762ec951b6c9f6611de741', '6b81c10f81093e1c1447ab65edaead8775c7331ba91933794463f57ccbf4bc1fe33a70901ed0e242e4b1b22cbe3789dc086f1f630244216c6690bafcb534b70a', '\x057c66cd9aa24a2c85dbb75b63472e1a1d254673d0474e8326906a5d5f24275514a09ace7100988699ee2015a01682752d745d69be9d446d4929d9b31b8a50b3', false),
	(3, 1, 33, 'edb4528304955f75a1290f9a821ebf5e6ad4aa9c9a92e9751b219cec668a59d4', '2026-12-28 03:00:03+00', 'c7b4bdcc3aec6a2aad1700f319939b47d2f5dace52762ec951b6c9f6611de741', 'e79e5417645d0a85409d2c37dca5e0d5c1a902d024806fcb698d4e2c03a44b4025d8743a796f684aba70ab9909e32aadc6f73a80621bc971f828b24d338cf802', '\x4c9823ccf95783976a125c3de3241529da6d2d917fa0c3d832e2bfdc6dbdbf15da12501c35d4ff6c20fceaf9d94232cff31d3099fcec80bb4edf7d361859bcbc', true),
	(4, 1, 34, '7b2c249fe330d9a57a2e55599d2fb55314e08de5c2328175757afb140d36c63d', '2026-12-28 03:00:03+00', 'c7b4bdcc3aec6a2aad1700f319939b47d2f5dace52762ec951b6c9f6611de741', '3ada3bff05dad89d7e7c716fe99f4a9d5c75ef94466139406e08880eb5bc922fb5c9339685784bb930206b0b8a10b3888b8a53bc98028c64b9105f4096bb1c03', '\x4c9823ccf95783976a125c3de3241529da6d2d917fa0c3d832e2bfdc6dbdbf159d7b6ec78824a335d216604bec10b490078690c39e977e03f0b293c82f535e9c', false),
	(5, 2, 4, 'd5f068656d505cfe8b3ea58f024f55df0478f48a3677d0a074348df8bbc8cac9', '2026-12-29 03:00:01+00', 'c7b4bdcc3aec6a2aad1700f319939b47d2f5dace52762ec951b6c9f6611de741', 'f3d76d71472851da226726e297be4730136a1292c4220c95abea41fbe22ca334337d61c1c8504a0534fc4f8519e928f954e1e13691ce566ba0add1d2a82c6007', '\xd5f068656d505cfe8b3ea58f024f55df0478f48a3677d0a074348df8bbc8cac9', true),
	(6, 1, 35, 'ef7e246bd0934b1edcc98a6eeac7937fd37f138c383ae378747183c50c1ea65c', '2026-12-29 03:00:01+00', 'c7b4bdcc3aec6a2aad1700f319939b47d2f5dace52762ec951b6c9f6611de741', '25e09b946cb946fde5d6a8433002267ac92f03adea60bd2a0c68bed8ec2be71f5ea53bb8ea1b1450b95e29a0b2d309ac020b883a7b6303b83eac67ea0f22ef0c', '\x4c9823ccf95783976a125c3de3241529da6d2d917fa0c3d832e2bfdc6dbdbf159d7b6ec78824a335d216604bec10b490078690c39e977e03f0b293c82f535e9cf4a39a98076125300cc21dedf809e498ff0436b1c13d7258fd5d51df231b81d0', true),
	(7, 2, 12, 'b3d995bd117d68aceeb820d030b2602df5cf6ef2787f94cdaf47420b59278596', '2026-12-29 03:00:16+00', 'c7b4bdcc3aec6a2aad1700f319939b47d2f5dace52762ec951b6c9f6611de741', 'bb57af7554ddecfce12fe95c047b67f389d44bbc876d96422f233ae7b831740344841d6f99716c1c43f74cec87923fb428d099c7eed8da36def2db8d132bd30e', '\x3b6c3b4ac3f228a4fefcb7988a6958acffcc35c8af6bf633a542f5e0c17e8b6db43241ae0151f715ab2b3d2ec10994521d36ce590ca3708f9d9aab1c1fcafd21', false);
INSERT INTO public.ledger_checks OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 33, '[]', '2026-12-28 03:00:03.968+00'),
	(2, 1, 35, '[]', '2026-12-29 03:00:18.157+00'),
	(3, 2, 12, '[]', '2026-12-29 03:00:18.236+00');
INSERT INTO public.ledger_entries VALUES
	(1, 0, '2026-12-27 03:00:00+00', NULL, NULL, '136f5015-d263-49ff-bb0e-2337bf016475', 'opening', NULL, '{"name": "予選", "endsAt": "2026-12-30T14:59:59Z"}'),
	(1, 1, '2026-12-27 03:00:00+00', 1, NULL, 'c30eaced-439a-4071-9d4f-a1de86260b78', 'candidate', NULL, '{"name": "架空 あおい", "number": 1}'),
	(1, 2, '2026-12-27 03:00:00+00', 2, NULL, 'be423efd-e0b9-4b62-8df1-2633550c5c1c', 'candidate', NULL, '{"name": "架空 いずみ", "number": 2}'),
	(1, 3, '2026-12-27 03:00:00+00', 3, NULL, '93fb9899-75c1-40a0-8738-57fbc8909844', 'candidate', NULL, '{"name": "架空 うらら", "number": 3}'),
	(1, 4, '2026-12-27 03:00:00+00', 2, 10, 'a8792a67-b576-4ccd-89dc-27fd6cdd4c37', 'paid', '\xcda25400d3220c0cb5b8d0d9d5dbb8327b24d30c02e9a37349089938e6a3fc4a', NULL),
	(1, 5, '2026-12-27 03:00:00+00', 1, 1, '84913899-895d-43ab-ad4f-1c5d8d91aeb2', 'free', '\x1829e22ade8896750d7eb303459cef9a0e4b423c81a83f1eda426d5ac998f849', NULL),
	(1, 6, '2026-12-27 03:00:00+00', 2, 10, 'cfc5c494-fb2f-4e9d-b013-ab4419d2c54e', 'paid', '\xabd16bfcb97dd3d20493c0759fb3e35d837cb5525129453ab3036f3b08a104ec', NULL),
	(1, 7, '2026-12-27 03:00:00+00', 3, 1, '96b4f222-119b-45e1-a3cd-8158bf49041c', 'free', '\xc4eaf38a1dc9ea866a800714d4c9bedbfc85eecc9bda04a80c0300a335fc1e12', NULL),
	(1, 8, '2026-12-27 03:00:00+00', 3, 1, '756529a1-b952-4a22-acbf-149d7a4faa13', 'free', '\x26052eeffebc7b05cab6bde3bf82ab07d1d89703cdcf0c6b2521295b23569789', NULL),
	(1, 9, '2026-12-27 03:00:00+00', 1, 35, '8ffdadd4-ac44-4588-8057-7a2723f78a04', 'paid', '\xe06441f8f090cff9bd0f48491a4ad7357e90c7775d562c76dcf39b88450be78f', NULL),
	(1, 10, '2026-12-27 03:00:00+00', 2, 1, 'a2a30693-a75e-4182-b8b1-8e9dfb3c61ed', 'free', '\xb195293bf1d4ed2c88e1d11f2dd2651e3a117bae722d8915b7f253cb37cdd3ad', NULL),
	(1, 11, '2026-12-27 03:00:00+00', 2, 10, 'b9654537-af10-4b67-9145-130f0635233b', 'void', '\xabd16bfcb97dd3d20493c0759fb3e35d837cb5525129453ab3036f3b08a104ec', NULL),
	(1, 12, '2026-12-27 03:00:00+00', 3, 1, 'ea5a3265-5562-4c25-9b70-f4b3e6909d0e', 'free', '\xbb7091114e6e10c81f7e7d556749a485a9faf9d56c61ae24f9548290a1bbe4d8', NULL),
	(1, 13, '2026-12-27 03:00:00+00', 3, 1, '9b9354bf-f1d4-43c7-91ba-3ae0364b3f2c', 'free', '\x61f08d08b0d7c3eb293b17c2010c73247c7357732e11af6f6bfb7fc2060d5947', NULL),
	(1, 14, '2026-12-27 03:00:00+00', 3, 1, 'eb97822f-50fc-421e-9386-c47b4fe35654', 'free', '\x3db283df10591959e3110cfc80e653889b6139c4bba44edead31d2266042fde0', NULL),
	(1, 15, '2026-12-27 03:00:00+00', 3, 1, '19cad94f-a617-4f14-bb27-6c0b0a04ff98', 'free', '\x073da1c7007d0fa7b4e7a685b5b8548a4b8365c020607c1120fbd8027fca1542', NULL),
	(1, 16, '2026-12-27 03:00:00+00', 3, 1, '54f30d2c-2d64-48fc-8e49-4d3e52e76445', 'free', '\x9707b53e936c182e7fb2838074c957e566710bfbe12bf0dc2d35b03e181152a5', NULL),
	(1, 17, '2026-12-27 03:00:00+00', 3, 1, 'cb3094dd-42f9-4669-afe3-9fea4887611a', 'free', '\x0148f421ee7aafc3257a59ec26d4b12248d4d64e276fdd2bda091a58d6f3d6ff', NULL),
	(1, 18, '2026-12-27 03:00:00+00', 3, 1, 'be2db90e-794b-4345-9b5a-228259867cad', 'free', '\x100531b7a20458d7ebc8525956afda554c4f52b5929503b9bade0f083283b8c8', NULL),
	(1, 19, '2026-12-27 03:00:00+00', 3, 1, 'ea0036dd-a2ff-410f-8582-8f060850a65b', 'free', '\x2340f8f2575a98912271f70442f384b445a360d7f8159bdac4fda5bf66856596', NULL),
	(1, 20, '2026-12-27 03:00:00+00', 3, 1, '2f6a7816-37b0-4d84-8488-1fcedbfdba43', 'void', '\x9707b53e936c182e7fb2838074c957e566710bfbe12bf0dc2d35b03e181152a5', NULL),
	(1, 21, '2026-12-27 03:00:00+00', 3, 1, '29e8dae8-01d5-4b07-ab9a-e52fe036aebc', 'void', '\xbb7091114e6e10c81f7e7d556749a485a9faf9d56c61ae24f9548290a1bbe4d8', NULL),
	(1, 22, '2026-12-27 03:00:00+00', 3, 1, '73a2f211-ba2e-4bcb-99a3-31abf3b9b326', 'void', '\xc4eaf38a1dc9ea866a800714d4c9bedbfc85eecc9bda04a80c0300a335fc1e12', NULL),
	(1, 23, '2026-12-28 03:00:00+00', 1, 1, '6dbd87db-1313-4b53-9c78-2ce89bfebb8b', 'free', '\x1a66e28e86c612e0f4fe1c66fe0ce0f04fcf49612da71e45854d035186898952', NULL),
	(1, 24, '2026-12-27 03:00:00+00', 3, 1, '60a0c760-091d-4fd5-9f60-bc647452e966', 'void', '\x61f08d08b0d7c3eb293b17c2010c73247c7357732e11af6f6bfb7fc2060d5947', NULL),
	(1, 25, '2026-12-28 03:00:00+00', 1, 1, '83e3ab10-5950-4b92-8a2b-dab58bc674e8', 'free', '\x0b7c3850d240842b5b428939d09588392511f9c9de90886059df060918dd889e', NULL),
	(1, 26, '2026-12-27 03:00:00+00', 3, 1, 'e458e70e-0d17-40a7-b3bb-5bc49981d78d', 'void', '\x100531b7a20458d7ebc8525956afda554c4f52b5929503b9bade0f083283b8c8', NULL),
	(1, 27, '2026-12-27 03:00:00+00', 3, 1, 'f407640b-be5e-4b9b-865b-4e24c7b7f1be', 'void', '\x26052eeffebc7b05cab6bde3bf82ab07d1d89703cdcf0c6b2521295b23569789', NULL),
	(1, 28, '2026-12-27 03:00:00+00', 3, 1, '15d33685-9ed0-4284-a8f2-215c6bec5331', 'void', '\x3db283df10591959e3110cfc80e653889b6139c4bba44edead31d2266042fde0', NULL),
	(1, 29, '2026-12-27 03:00:00+00', 3, 1, '85c3e946-3acd-4f8b-bc56-e393e5c4a34f', 'void', '\x0148f421ee7aafc3257a59ec26d4b12248d4d64e276fdd2bda091a58d6f3d6ff', NULL),
	(1, 30, '2026-12-27 03:00:00+00', 3, 1, 'e33a6ae6-39be-40eb-b867-f7af48d2f760', 'void', '\x073da1c7007d0fa7b4e7a685b5b8548a4b8365c020607c1120fbd8027fca1542', NULL),
	(1, 31, '2026-12-27 03:00:00+00', 3, 1, 'de264947-a102-47ac-8e68-c535571cc34a', 'void', '\x2340f8f2575a98912271f70442f384b445a360d7f8159bdac4fda5bf66856596', NULL),
	(1, 32, '2026-12-28 03:00:00+00', NULL, NULL, '67a41b5b-b032-4e00-9454-f15aad0f227e', 'deadline', NULL, '{"to": "2026-12-28T03:00:02Z", "from": "2026-12-30T14:59:59Z", "reason": "大雪のため"}'),
	(1, 33, '2026-12-28 03:00:00+00', NULL, NULL, 'd3efb3ed-cc96-4745-ba5e-4b51f2f0b4c0', 'result', NULL, '{"name": "予選", "endsAt": "2026-12-28T03:00:02Z", "totals": [{"name": "架空 あおい", "rank": 1, "votes": 38, "number": 1, "candidate": 1}, {"name": "架空 いずみ", "rank": 2, "votes": 11, "number": 2, "candidate": 2}, {"name": "架空 うらら", "rank": 3, "votes": 0, "number": 3, "candidate": 3}], "startsAt": "2026-12-26T15:00:00Z", "certifiedAt": "2026-12-28T03:00:03Z"}'),
	(2, 0, '2026-12-28 03:00:00+00', NULL, NULL, 'e8efa968-ffc5-4c51-98c5-61a41ace442d', 'opening', NULL, '{"name": "決勝", "endsAt": "2027-01-31T14:59:59Z"}'),
	(2, 1, '2026-12-29 03:00:00+00', 1, NULL, '5253b613-9d07-4c1a-a21b-80ade757405d', 'candidate', NULL, '{"name": "架空 あおい", "number": 1}'),
	(2, 2, '2026-12-29 03:00:00+00', 2, NULL, '567540a2-e3ee-411b-b381-f313eba06ef5', 'candidate', NULL, '{"name": "架空 いずみ", "number": 2}'),
	(2, 3, '2026-12-29 03:00:00+00', 3, NULL, 'f350a4c5-feee-4f14-85b9-ea20036207f3', 'candidate', NULL, '{"name": "架空 うらら", "number": 3}'),
	(1, 34, '2026-12-28 03:00:00+00', 2, 10, 'babd3e4b-ff67-46e6-a17e-aa2ac6172ec1', 'void', '\xcda25400d3220c0cb5b8d0d9d5dbb8327b24d30c02e9a37349089938e6a3fc4a', NULL),
	(2, 4, '2026-12-29 03:00:00+00', 2, 10, '07c693be-dedc-4156-91ba-c02fc8f1dbd7', 'paid', '\xeb4e372f4e4c33af3fdc85bfb59f889c390cceff60eef429e750d28bd7807ac5', NULL),
	(2, 5, '2026-12-29 03:00:00+00', 2, 1, '1342605b-8c77-400c-b2b5-bbfa9579ca55', 'free', '\xef2bde9908d8791603efeac87d4e36deaa4de31e7077f5f8d8cab938c53c4c0b', NULL),
	(2, 6, '2026-12-29 03:00:00+00', 2, 10, 'f105580f-3749-42d0-adbc-f1352c8df5c5', 'paid', '\x6a3e25f969f861e7d83cc04ee92620949d9d20c8a44226a88d274cc8bb33b07a', NULL),
	(2, 7, '2026-12-29 03:00:00+00', 1, 1, '419824cb-8627-4815-85ae-7b89fce98cde', 'free', '\x31d32e93c9ea753421dc944d16a658fe8357395d144b96fce5d19900b8c39c0d', NULL),
	(2, 8, '2026-12-29 03:00:00+00', 1, 10, 'e3f64aa9-49ae-499d-bacb-c12089359325', 'paid', '\x7d527d4ee851a5ba07f5bfebe29c8b4a0a188cc8b27bc07226bddfe9c7a3e376', NULL),
	(2, 9, '2026-12-29 03:00:00+00', 2, 10, '8e230f02-62de-4182-bca6-ce75624b5915', 'void', '\x6a3e25f969f861e7d83cc04ee92620949d9d20c8a44226a88d274cc8bb33b07a', NULL),
	(2, 10, '2026-12-29 03:00:00+00', 2, 10, '3e8f260b-9ed1-4a69-b7b8-2a95b891efa5', 'void', '\xeb4e372f4e4c33af3fdc85bfb59f889c390cceff60eef429e750d28bd7807ac5', NULL),
	(2, 11, '2026-12-29 03:00:00+00', 3, NULL, 'a260363a-90b4-4084-8bc6-3c0e6b41527f', 'withdrawal', NULL, NULL);


INSERT INTO public.payments VALUES
	('pi_aecd9303e3e443b8a0979337ba1073e2', 'cs_test_eca4a334c889477782088ea1806d3e56', '07ae2503-9606-4126-bd25-13c99b489b2a', NULL, '{"voter_id": "1", "period_id": "1", "purchase_id": "07ae2503-9606-4126-bd25-13c99b489b2a", "candidate_id": "1"}', 'card', 'jpy', 3000, '2026-12-27 03:00:14+00', 1, 0, NULL, NULL, 0, 0, NULL, NULL, '2026-12-27 03:00:14.626+00', '2026-12-27 03:00:14.626+00'),
	('pi_95b6c072df4d4ceea2788b239c21060b', 'cs_test_31e4dc03fb524beaa72161283b7e95b3', '99e77f93-7eb0-4a89-ad4f-e7e9683ab687', NULL, '{"voter_id": "1", "period_id": "1", "purchase_id": "99e77f93-7eb0-4a89-ad4f-e7e9683ab687", "candidate_id": "2"}', 'card', 'jpy', 1000, '2026-12-27 03:00:14+00', 6, 1000, 'succeeded', NULL, 0, 0, NULL, NULL, '2026-12-27 03:00:14.759+00', '2026-12-27 03:00:15.054+00'),
	('pi_9434ca9f80814ad69751ed7c318ce41d', 'cs_test_21062aa3520e4ba09325484c21e89232', '0f806903-f513-426a-8f4a-8a69b137a156', NULL, '{"voter_id": "2", "period_id": "1", "purchase_id": "0f806903-f513-426a-8f4a-8a69b137a156", "candidate_id": "2"}', 'card', 'jpy', 1000, '2026-12-27 03:00:14+00', 8, 1000, 'succeeded', NULL, 0, 0, NULL, NULL, '2026-12-27 03:00:14.86+00', '2026-12-28 03:00:04.158+00'),
	('pi_b4353d85f8d54c43b37b6aa6271513e2', 'cs_test_8806a1080c02474e9674f6c5d2163dd4', 'f3d9333e-d698-4a7e-9e52-e080e8460abb', NULL, '{"voter_id": "1", "period_id": "2", "purchase_id": "f3d9333e-d698-4a7e-9e52-e080e8460abb", "candidate_id": "1"}', 'card', 'jpy', 1000, '2026-12-29 03:00:02+00', 9, 0, NULL, NULL, 0, 0, NULL, NULL, '2026-12-29 03:00:02.208+00', '2026-12-29 03:00:02.208+00'),
	('pi_3b671e514fc044dbb347f8b9243ed3c9', 'cs_test_0ab78facb4a248eb9015ea3da06c52d2', 'b871d62b-92ef-4ff5-b834-07fdc16f8bb0', NULL, '{"voter_id": "1", "period_id": "2", "purchase_id": "b871d62b-92ef-4ff5-b834-07fdc16f8bb0", "candidate_id": "2"}', 'card', 'jpy', 1000, '2026-12-29 03:00:02+00', 12, 300, 'succeeded', NULL, 0, 0, NULL, NULL, '2026-12-29 03:00:02.341+00', '2026-12-29 03:00:02.411+00'),
	('pi_6ded1b859ae2423dba1a95dd45156d6c', 'cs_test_2e693e2c18b24ca2a511ee78eaec9e2c', 'fe1c2cd7-9894-4618-9000-cb46c835d4ab', NULL, '{"voter_id": "2", "period_id": "2", "purchase_id": "fe1c2cd7-9894-4618-9000-cb46c835d4ab", "candidate_id": "2"}', 'card', 'jpy', 1000, '2026-12-29 03:00:02+00', 15, 0, NULL, 'open', 0, 0, NULL, NULL, '2026-12-29 03:00:02.481+00', '2026-12-29 03:00:02.546+00');
INSERT INTO public.people VALUES
	('aoi', '架空 あおい', NULL, NULL, 1);
INSERT INTO public.projects VALUES
	('pageant', '架空ページェント', NULL);
INSERT INTO public.purchase_steps OVERRIDING SYSTEM VALUE VALUES
	(1, '07ae2503-9606-4126-bd25-13c99b489b2a', 'succeeded', 'webhook', '2026-12-27 03:00:14.64+00'),
	(2, '99e77f93-7eb0-4a89-ad4f-e7e9683ab687', 'succeeded', 'webhook', '2026-12-27 03:00:14.771+00'),
	(3, '0f806903-f513-426a-8f4a-8a69b137a156', 'succeeded', 'webhook', '2026-12-27 03:00:14.871+00'),
	(4, '99e77f93-7eb0-4a89-ad4f-e7e9683ab687', 'refunded', 'refund', '2026-12-27 03:00:14.973+00'),
	(5, '0f806903-f513-426a-8f4a-8a69b137a156', 'refunded', 'webhook', '2026-12-28 03:00:04.106+00'),
	(6, 'f3d9333e-d698-4a7e-9e52-e080e8460abb', 'succeeded', 'webhook', '2026-12-29 03:00:02.221+00'),
	(7, 'b871d62b-92ef-4ff5-b834-07fdc16f8bb0', 'succeeded', 'webhook', '2026-12-29 03:00:02.351+00'),
	(8, 'b871d62b-92ef-4ff5-b834-07fdc16f8bb0', 'refunded', 'webhook', '2026-12-29 03:00:02.387+00'),
	(9, 'fe1c2cd7-9894-4618-9000-cb46c835d4ab', 'succeeded', 'webhook', '2026-12-29 03:00:02.492+00'),
	(10, 'fe1c2cd7-9894-4618-9000-cb46c835d4ab', 'disputed', 'webhook', '2026-12-29 03:00:02.526+00');
INSERT INTO public.purchases VALUES
	('07ae2503-9606-4126-bd25-13c99b489b2a', 1, 1, 1, '1JPHJ-ESFEE-Z8Z27-VMDGB', 'ja', 2, '35票パッケージ', '35-vote package', 35, 3000, 10, '架空興行株式会社', '東京都架空区1-2-3', 'T1234567890123', 'stripe', 'cs_test_eca4a334c889477782088ea1806d3e56', 'pi_aecd9303e3e443b8a0979337ba1073e2', 'succeeded', false, NULL, NULL, '2026-12-27 03:00:14.533+00', '2026-12-27 04:00:14.533+00', '2026-12-27 03:00:14+00', '2026-12-27 03:00:14.634+00'),
	('99e77f93-7eb0-4a89-ad4f-e7e9683ab687', 1, 1, 2, 'Y03FK-N56WK-DF9HV-EFXF1', 'ja', 1, '10票パッケージ', '10-vote package', 10, 1000, 10, '架空興行株式会社', '東京都架空区1-2-3', 'T1234567890123', 'stripe', 'cs_test_31e4dc03fb524beaa72161283b7e95b3', 'pi_95b6c072df4d4ceea2788b239c21060b', 'refunded', false, NULL, NULL, '2026-12-27 03:00:14.696+00', '2026-12-27 04:00:14.696+00', '2026-12-27 03:00:14+00', '2026-12-27 03:00:14.964+00'),
	('0f806903-f513-426a-8f4a-8a69b137a156', 2, 1, 2, '88RFQ-CPXEQ-J4WS5-RB3PP', 'ja', 1, '10票パッケージ', '10-vote package', 10, 1000, 10, '架空興行株式会社', '東京都架空区1-2-3', 'T1234567890123', 'stripe', 'cs_test_21062aa3520e4ba09325484c21e89232', 'pi_9434ca9f80814ad69751ed7c318ce41d', 'refunded', false, NULL, NULL, '2026-12-27 03:00:14.796+00', '2026-12-27 04:00:14.796+00', '2026-12-27 03:00:14+00', '2026-12-28 03:00:04.095+00'),
	('f3d9333e-d698-4a7e-9e52-e080e8460abb', 1, 2, 1, 'HVHD4-88GZ0-H6R44-NXQXC', 'ja', 1, '10票パッケージ', '10-vote package', 10, 1000, 10, '架空興行株式会社', '東京都架空区1-2-3', 'T1234567890123', 'stripe', 'cs_test_8806a1080c02474e9674f6c5d2163dd4', 'pi_b4353d85f8d54c43b37b6aa6271513e2', 'succeeded', false, NULL, NULL, '2026-12-29 03:00:02.105+00', '2026-12-29 04:00:02.105+00', '2026-12-29 03:00:02+00', '2026-12-29 03:00:02.215+00'),
	('b871d62b-92ef-4ff5-b834-07fdc16f8bb0', 1, 2, 2, 'NEC6E-1T48B-C9DM7-MZZEW', 'ja', 1, '10票パッケージ', '10-vote package', 10, 1000, 10, '架空興行株式会社', '東京都架空区1-2-3', 'T1234567890123', 'stripe', 'cs_test_0ab78facb4a248eb9015ea3da06c52d2', 'pi_3b671e514fc044dbb347f8b9243ed3c9', 'refunded', false, NULL, NULL, '2026-12-29 03:00:02.282+00', '2026-12-29 04:00:02.28+00', '2026-12-29 03:00:02+00', '2026-12-29 03:00:02.379+00'),
	('fe1c2cd7-9894-4618-9000-cb46c835d4ab', 2, 2, 2, '9Z26X-VTTGR-059N7-QYT0G', 'ja', 1, '10票パッケージ', '10-vote package', 10, 1000, 10, '架空興行株式会社', '東京都架空区1-2-3', 'T1234567890123', 'stripe', 'cs_test_2e693e2c18b24ca2a511ee78eaec9e2c', 'pi_6ded1b859ae2423dba1a95dd45156d6c', 'disputed', false, NULL, NULL, '2026-12-29 03:00:02.444+00', '2026-12-29 04:00:02.444+00', '2026-12-29 03:00:02+00', '2026-12-29 03:00:02.522+00'),
	('50d0e26a-6caf-432f-b7e7-b3634cc3a43d', 1, 2, 2, 'GTB1R-BJ8EP-H5NPD-64ET3', 'ja', 1, '10票パッケージ', '10-vote package', 10, 1000, 10, '架空興行株式会社', '東京都架空区1-2-3', 'T1234567890123', 'stripe', 'cs_test_72c74c39a8a6498d95d2854c6c7343c6', NULL, 'processing', false, NULL, NULL, '2026-12-29 03:00:02.573+00', '2026-12-29 04:00:02.573+00', NULL, '2026-12-29 03:00:02.573+00');
INSERT INTO public.questions OVERRIDING SYSTEM VALUE VALUES
	(1, '無料投票は何回できますか？', 'How often can I vote for free?', '投票期間中、1日1回です。候補者ごとではなく、全候補者を通して1日1票です。

次に投票できる日時は、投票のあとに表示されます。海外からでも、日付は開催地の0時に切り替わります。', 'Once a day while voting is open. That is one vote in all, not one for each candidate.

After you vote, the site tells you when your next one comes. Wherever you are, the day turns at midnight in the contest’s time zone.', 1),
	(2, 'なぜログインが必要なのですか？', 'Why do I have to sign in?', '1人1日1票を守り、公平な結果にするためです。複数のアカウントや自動化ツールによる投票は、無効になることがあります。

Instagramでログインできるのは、プロアカウント（ビジネスまたはクリエイター）だけです。個人アカウントの方は、Facebookをご利用ください。', 'It keeps the contest to one free vote a person a day. Votes from extra accounts or automated tools may be voided.

Instagram lets only professional accounts (business or creator) sign in. If yours is a personal one, please use Facebook.', 2),
	(3, '投票を取り消したり、別の候補者に変えたりできますか？', 'Can I take a vote back, or move it to someone else?', 'できません。投票の前に、候補者の名前をお確かめください。翌日の無料投票は、別の候補者に入れることもできます。', 'No, so check her name before you vote. Tomorrow’s free vote can go to anyone you like.', 3),
	(4, '票の購入はどのような仕組みですか？', 'How does buying votes work?', '候補者のページでパッケージを選び、内容を確認してお支払いください。支払いが完了すると、すべての票がその候補者に入ります。1回ごとのお支払いで、継続課金はありません。

決済はStripeが行い、カード番号がこのサイトに届くことはありません。未成年の方は、保護者の同意を得てください。', 'Choose a package on her page, check the details and pay. All its votes go to her as soon as the payment succeeds. You pay once: nothing recurs.

Stripe handles the payment, and your card number never reaches this site. If you are a minor, ask a parent or guardian first.', 4),
	(5, '支払ったのに、票が反映されません。', 'I paid, but my votes have not appeared.', '支払いの確認に少し時間がかかることがあります。画面を閉じても、確認でき次第、票は自動で入ります。購入し直す前に、マイページで状況をお確かめください。', 'Confirming a payment can take a little while. Your votes are cast as soon as it is confirmed, even if you closed the page. Look at my page before you buy again.', 5),
	(6, '締切の直前に購入した票は数えられますか？', 'Do votes bought just before the close count?', '締切までに支払いが完了していれば、数えられます。締切後に完了した支払いは票にならず、自動で全額返金されます。', 'Yes, if the payment is made by the close. One made after it gives no votes and is refunded in full, automatically.', 6),
	(7, '候補者が辞退したら、票はどうなりますか？', 'What if my candidate withdraws?', 'その候補者はランキングから外れ、票がほかの候補者に移ることはありません。購入済みの票の扱いは、利用規約と主催者からのお知らせをご確認ください。', 'She leaves the ranking, and her votes do not pass to anyone else. For votes that you bought, see the terms and the organiser’s news.', 7),
	(8, '私の名前や投票先は公開されますか？', 'Will others see my name, or whom I voted for?', 'いいえ。サポーターランキングには匿名で表示されます。マイページでニックネームを公開した場合に限り、そのニックネームが表示されます。アカウントは、マイページからいつでも削除できます。', 'No. You appear among her supporters anonymously, unless you choose a public nickname on my page. You can delete your account there at any time.', 8),
	(9, '順位や票数が表示されないのはなぜですか？', 'Why can’t I see the ranks or totals?', '結果発表の前など、主催者が途中経過を非公開にすることがあります。その間も、票はすべて数えられています。', 'The organiser may hide the standings for a while, such as before the result is announced. Every vote is still counted meanwhile.', 9),
	(10, '自分の票が数えられたことを確かめられますか？', 'Can I check that my vote was counted?', 'はい。無料投票にも購入にも受付コードが付き、マイページで確認できます。ページ下部の「結果の検証」では、自分の票を照合したり、公開された記録から誰でも集計をやり直したりできます。', 'Yes. Each free vote and each purchase has a receipt code, which you will find on my page. Under “Check the result” at the foot of any page, you can look yours up, and anyone can recount the published record.', 10),
	(11, '会場はどこですか？', NULL, '架空ホールです。', NULL, 11);
INSERT INTO public.setup_links OVERRIDING SYSTEM VALUE VALUES
	(1, 'lscirjp2Qnox54A-DJ8vltoQU4qm2icW_WUY8-srr0A', NULL, 'owner', NULL, '2026-12-28 03:00:04.689+00');
INSERT INTO public.site_image_files VALUES
	(1, 160, 200, '\x524946469c000000574542505650382090000000500c009d012aa000c8003e6d369949a42322a1204800800d89696ee1767608e01f603f40247df5ce80e80d3123232323232323237b6a8c70f920df89b546387c906fc4daa31c3e4837e26d518e1f241bf136a8c70f920df89b546387c906fc4daa31c3e4837e26d518d90000feffb14b7fffe849fffc127fff049fba7ffd271051ffcb32f00fd1045d32f88499ebc000'),
	(1, 320, 400, '\x52494646540100005745425056503820480100007021009d012a400190013e6d369949a42322a1202800800d89696ee177d608e01f603f40247df5ce7cb0037b1ae4fdc4c589ae4fdc4c589ae4fdc4c589ae4fdc721020408102040810204081020408102040810204081020408102040810204081020408102040810204081020408102040810204081020408102040810204081020408102040810204081020408102040810204081020408102040810204081020408102040810204081020408102040810204081020408102040810204081020408102040810204081020408102040810204081020408102040810204081020408102040810204081020408102040810204081020408102040810204081020408102040810204081020408102040810203e00000feffe593bffff424fffe093fff824fdd3ffe938828ffe5997807e8822e997c424cf7807e8822e997c424cf7807e8821dc00000'),
	(1, 400, 500, '\x52494646e20100005745425056503820d60100007032009d012a9001f4013e6d369949a42322a1200800800d89696ee177d608e01f603f40247df5ce7b48026dcd5b076cd5b076cd5b076cd5b076cd5b076cd5b076cd5b076cd5b087bc3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c3870e1c38640000feffe593bffff424fffe093fff824fdd3ffe938828ffe5997807e8822e997c424cf7807e8822e997c424cf7807e8822e997c424cf780460000');
INSERT INTO public.site_images OVERRIDING SYSTEM VALUE VALUES
	(1, 'sponsor', 'a58031f5c9004b34', '架空製菓', NULL, 'https://example.com/', 1);
INSERT INTO public.site_settings VALUES
	(1, 'ミス架空', 'Miss Fictional', 'info@example.com', '#7a1f3d', '架空興行株式会社', '架空 太郎', '東京都架空区1-2-3', '03-0000-0000', 'shop@example.com', 'T1234567890123', 10, NULL, NULL, '架空の利用規約です。', NULL, NULL, NULL, '2026-12-27 03:00:08.743+00');
INSERT INTO public.staff_members OVERRIDING SYSTEM VALUE VALUES
	(1, 'owner@example.com', 'owner', '$scrypt$n=16384,r=8,p=5$icO/2qbe4q8YxOjo9ywECg$mR7lAFJwVd7hiSui+e348nvcwtpXlPjRx7OqCoc6u/CXvsFdtGdNzT0ADpZeQZsUS1t76+m+RUn9kNIDi39l/Q', 'gcm.v1:4FbJcywL5bvKYuhYo9xVZQCWTOSptjn2mcWFBmJ6oF5o5MqnLr--c9zaOQis9Q.Qd4RWsr4Hx02uQED.XlProaKWJfbuqrthjuLsdA', 59950440, '{2FDPT3SKHq19QpLZN3ressn2iAcG-BX-7HS4EKI5KG8,aWWvdFgeHZb0zRi4AeuDBpW1XPCPJZAMVeYDYh8pB0M,onB99dQjZciumQtBB7h47dBGCRn7yYUnfjVJ6Xv0krE,nranCQg2ZfrfXZSQ_ZweP9IsMPT3pC599HgRjdmqJgs,1o1KqV4xCyjwk0Trm68Xn3jv4yfirO67wtno8QmVCNU,nMXysTCrOIZQV8UACEv8L2gwJyqYcMdEyx1a8w8x9Qc,1lPGreyya-qMzYugs9rv-WgzV4LeNpk2NSQpsJkh7oo,GODvjHek5pYKj9L8ggtLZSxtQNKgwzTvHUAzwZoNW4c,7T0x71b22XG1atGoyZkcsbf1_fU_UItYAqyE8aZb57E,ODr9Qbdw4l1UnVfXnc880gg0-BfNOY8LszELSYNSBPw}', 0, NULL, 1, '2026-12-29 03:00:01.765+00', '2026-12-27 03:00:08.187+00');
INSERT INTO public.staff_sessions VALUES
	('f4349604-b0d2-498e-93f8-79d343deb8b9', 'gcm.v1:xHfwsy-1TvEKfOrd6Y_LxB7A1yGHg_tQyioNgpjEjsQ-vIXwetNMOJok48ZOQIZE5rsC8d2mF6gHznpLi-uAcbFhIxUazILrfYrpLlolMgDYvIdF6M2mNUdEjo11Im95_dtka91Oe9Hc_Yhn-UsKtzqv3Hrlp99Q4OO-bmZeGZug.35XFKHHa7X7rkxJJ.VtpwasWoZiQjDimY96AT3Q', '2026-12-27 05:00:34.8+00'),
	('ceaaad92-0f76-445a-b763-16892c8a5163', 'gcm.v1:QXwEO9DpmLQ_Ewe7hRXsPkW8udeJ7hxzLb0McOL2o9LE6mb-fXGm0fBf_9GAghDUwYvIkNdTQIZuUU6GG_SvI-Wy5BWt3wFFHE4CZiyIPgKH8qSMCdjNrsV3NqAJQhHMarO6L9uyPYUi0hkSttCR85RDpiD4Vg_GQfFisc8Tz0vb.Maju88FtK1q7VgJ8.NWasyOZoNahcYyL4gSbIaQ', '2026-12-29 05:00:22.682+00');
INSERT INTO public.supporter_levels VALUES
	(1, 1, 1, 13, 0),
	(1, 1, 36, 13, 1),
	(1, 2, 1, 13, 0),
	(1, 2, 11, 13, 1),
	(1, 2, 10, 13, 0),
	(1, 3, 1, 1, 1),
	(1, 3, 1, 15, 2),
	(1, 3, 1, 13, 5),
	(1, 3, 1, 14, -8),
	(1, 1, 36, 0, -1),
	(1, 1, 37, 0, 1),
	(1, 1, 1, 0, 1),
	(1, 2, 1, 0, 1),
	(1, 2, 11, 0, -1),
	(2, 1, 10, 10, 1),
	(2, 2, 10, 10, 0),
	(2, 2, 1, 10, 1),
	(2, 2, 11, 10, 0),
	(2, 1, 1, 5, 1);
INSERT INTO public.supporter_tallies VALUES
	(1, 1, 2, 0),
	(3, 1, 3, 0),
	(4, 1, 3, 0),
	(5, 1, 3, 0),
	(6, 1, 3, 0),
	(7, 1, 3, 0),
	(8, 1, 3, 0),
	(9, 1, 3, 0),
	(10, 1, 3, 0),
	(11, 1, 3, 0),
	(12, 1, 3, 0),
	(1, 1, 1, 37),
	(2, 1, 1, 1),
	(2, 1, 2, 1),
	(1, 2, 1, 10),
	(1, 2, 2, 0),
	(2, 2, 2, 1),
	(13, 2, 1, 1);

INSERT INTO public.users OVERRIDING SYSTEM VALUE VALUES
	(2, 'instagram', '17840000000000002', '17841466122210768', 'fictional_sora', NULL, NULL, DEFAULT, 125769580, NULL, NULL, NULL, '2026-12-27 03:00:14.098+00', '2026-12-27 03:00:14.098+00'),
	(1, 'facebook', '10000000000000001', NULL, '架空 花子', 'hana@example.com', 'はなちゃん', DEFAULT, 756621217, NULL, NULL, NULL, '2026-12-27 03:00:13.91+00', '2026-12-27 03:00:13.911+00'),
	(4, 'facebook', '9001', NULL, '架空 1', NULL, NULL, DEFAULT, 441911169, NULL, NULL, NULL, '2026-12-27 03:00:15.166+00', '2026-12-27 03:00:15.166+00'),
	(5, 'facebook', '9002', NULL, '架空 2', NULL, NULL, DEFAULT, 170604429, NULL, NULL, NULL, '2026-12-27 03:00:15.216+00', '2026-12-27 03:00:15.217+00'),
	(6, 'facebook', '9003', NULL, '架空 3', NULL, NULL, DEFAULT, 191797518, NULL, NULL, NULL, '2026-12-27 03:00:15.259+00', '2026-12-27 03:00:15.259+00'),
	(7, 'facebook', '9004', NULL, '架空 4', NULL, NULL, DEFAULT, 932334256, NULL, NULL, NULL, '2026-12-27 03:00:15.296+00', '2026-12-27 03:00:15.296+00'),
	(8, 'facebook', '9005', NULL, '架空 5', NULL, NULL, DEFAULT, 936395703, NULL, NULL, NULL, '2026-12-27 03:00:15.334+00', '2026-12-27 03:00:15.334+00'),
	(9, 'facebook', '9006', NULL, '架空 6', NULL, NULL, DEFAULT, 910852070, NULL, NULL, NULL, '2026-12-27 03:00:15.377+00', '2026-12-27 03:00:15.377+00'),
	(10, 'facebook', '9007', NULL, '架空 7', NULL, NULL, DEFAULT, 976147299, NULL, NULL, NULL, '2026-12-27 03:00:15.421+00', '2026-12-27 03:00:15.421+00'),
	(11, 'facebook', '9008', NULL, '架空 8', NULL, NULL, DEFAULT, 330179663, NULL, NULL, NULL, '2026-12-27 03:00:15.46+00', '2026-12-27 03:00:15.46+00'),
	(12, 'facebook', '9009', NULL, '架空 9', NULL, NULL, DEFAULT, 303957391, NULL, NULL, NULL, '2026-12-27 03:00:15.506+00', '2026-12-27 03:00:15.506+00'),
	(13, 'facebook', NULL, NULL, NULL, NULL, NULL, DEFAULT, 596390249, NULL, NULL, '2026-12-29 03:00:02.887+00', '2026-12-29 03:00:02.697+00', '2026-12-29 03:00:02.698+00'),
	(3, 'facebook', '9000', NULL, '架空 0', NULL, NULL, DEFAULT, 177293875, NULL, '2026-12-29 03:00:02.941+00', NULL, '2026-12-27 03:00:15.085+00', '2026-12-27 03:00:15.085+00');
INSERT INTO public.venues VALUES
	('hall', '架空ホール', '渋谷', 'Tokyo');
INSERT INTO public.voidings OVERRIDING SYSTEM VALUE VALUES
	(1, 'void', NULL, '99e77f93-7eb0-4a89-ad4f-e7e9683ab687', 1, 'refund', 'refunded', '2026-12-27 03:00:14.966+00'),
	(2, 'void', 58, NULL, 1, 'owner@example.com', '機械的な投票', '2026-12-27 03:00:34.735+00'),
	(3, 'void', 59, NULL, 1, 'owner@example.com', '機械的な投票', '2026-12-27 03:00:34.735+00'),
	(4, 'void', 60, NULL, 1, 'owner@example.com', '機械的な投票', '2026-12-27 03:00:34.735+00'),
	(5, 'void', 61, NULL, 1, 'owner@example.com', '機械的な投票', '2026-12-27 03:00:34.735+00'),
	(6, 'void', 62, NULL, 1, 'owner@example.com', '機械的な投票', '2026-12-27 03:00:34.735+00'),
	(7, 'void', 63, NULL, 1, 'owner@example.com', '機械的な投票', '2026-12-27 03:00:34.735+00'),
	(8, 'void', 64, NULL, 1, 'owner@example.com', '機械的な投票', '2026-12-27 03:00:34.735+00'),
	(9, 'void', 65, NULL, 1, 'owner@example.com', '機械的な投票', '2026-12-27 03:00:34.735+00'),
	(10, 'void', 66, NULL, 1, 'owner@example.com', '機械的な投票', '2026-12-27 03:00:34.735+00'),
	(11, 'void', 67, NULL, 1, 'owner@example.com', '機械的な投票', '2026-12-27 03:00:34.735+00'),
	(12, 'void', NULL, '0f806903-f513-426a-8f4a-8a69b137a156', 1, 'webhook', 'refunded', '2026-12-28 03:00:04.097+00'),
	(13, 'void', NULL, 'b871d62b-92ef-4ff5-b834-07fdc16f8bb0', 1, 'webhook', 'refunded', '2026-12-29 03:00:02.382+00'),
	(14, 'void', NULL, 'fe1c2cd7-9894-4618-9000-cb46c835d4ab', 1, 'webhook', 'disputed', '2026-12-29 03:00:02.523+00');

INSERT INTO public.votes OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 1, 1, 'free', NULL, '2026-12-27 03:00:14.378+00', '2026-12-27', '8YD36-KVRR0-V7K4V-RZSFZ'),
	(2, 1, 2, 2, 'free', NULL, '2026-12-27 03:00:14.463+00', '2026-12-27', 'AE0W7-0ZSKS-40SRY-145JG'),
	(3, 1, 1, 1, 'paid', '07ae2503-9606-4126-bd25-13c99b489b2a', '2026-12-27 03:00:14+00', '2026-12-27', NULL),
	(4, 1, 1, 1, 'paid', '07ae2503-9606-4126-bd25-13c99b489b2a', '2026-12-27 03:00:14+00', '2026-12-27', NULL),
	(5, 1, 1, 1, 'paid', '07ae2503-9606-4126-bd25-13c99b489b2a', '2026-12-27 03:00:14+00', '2026-12-27', NULL),
	(6, 1, 1, 1, 'paid', '07ae2503-9606-4126-bd25-13c99b489b2a', '2026-12-27 03:00:14+00', '2026-12-27', NULL),
	(7, 1, 1, 1, 'paid', '07ae2503-9606-4126-bd25-13c99b489b2a', '2026-12-27 03:00:14+00', '2026-12-27', NULL),
	(8, 1, 1, 1, 'paid', '07ae2503-9606-4126-bd25-13c99b489b2a', '2026-12-27 03:00:14+00', '2026-12-27', NULL),
	(9, 1, 1, 1, 'paid', '07ae2503-9606-4126-bd25-13c99b489b2a', '2026-12-27 03:00:14+00', '2026-12-27', NULL),
	(10, 1, 1, 1, 'paid', '07ae2503-9606-4126-bd25-13c99b489b2a', '2026-12-27 03:00:14+00', '2026-12-27', NULL),
	(11, 1, 1, 1, 'paid', '07ae2503-9606-4126-bd25-13c99b489b2a', '2026-12-27 03:00:14+00', '2026-12-27', NULL),
	(12, 1, 1, 1, 'paid', '07ae2503-9606-4126-bd25-13c99b489b2a', '2026-12-27 03:00:14+00', '2026-12-27', NULL),
	(13, 1, 1, 1, 'paid', '07ae2503-9606-4126-bd25-13c99b489b2a', '2026-12-27 03:00:14+00', '2026-12-27', NULL),
	(14, 1, 1, 1, 'paid', '07ae2503-9606-4126-bd25-13c99b489b2a', '2026-12-27 03:00:14+00', '2026-12-27', NULL),
	(15, 1, 1, 1, 'paid', '07ae2503-9606-4126-bd25-13c99b489b2a', '2026-12-27 03:00:14+00', '2026-12-27', NULL),
	(16, 1, 1, 1, 'paid', '07ae2503-9606-4126-bd25-13c99b489b2a', '2026-12-27 03:00:14+00', '2026-12-27', NULL),
	(17, 1, 1, 1, 'paid', '07ae2503-9606-4126-bd25-13c99b489b2a', '2026-12-27 03:00:14+00', '2026-12-27', NULL),
	(18, 1, 1, 1, 'paid', '07ae2503-9606-4126-bd25-13c99b489b2a', '2026-12-27 03:00:14+00', '2026-12-27', NULL),
	(19, 1, 1, 1, 'paid', '07ae2503-9606-4126-bd25-13c99b489b2a', '2026-12-27 03:00:14+00', '2026-12-27', NULL),
	(20, 1, 1, 1, 'paid', '07ae2503-9606-4126-bd25-13c99b489b2a', '2026-12-27 03:00:14+00', '2026-12-27', NULL),
	(21, 1, 1, 1, 'paid', '07ae2503-9606-4126-bd25-13c99b489b2a', '2026-12-27 03:00:14+00', '2026-12-27', NULL),
	(22, 1, 1, 1, 'paid', '07ae2503-9606-4126-bd25-13c99b489b2a', '2026-12-27 03:00:14+00', '2026-12-27', NULL),
	(23, 1, 1, 1, 'paid', '07ae2503-9606-4126-bd25-13c99b489b2a', '2026-12-27 03:00:14+00', '2026-12-27', NULL),
	(24, 1, 1, 1, 'paid', '07ae2503-9606-4126-bd25-13c99b489b2a', '2026-12-27 03:00:14+00', '2026-12-27', NULL),
	(25, 1, 1, 1, 'paid', '07ae2503-9606-4126-bd25-13c99b489b2a', '2026-12-27 03:00:14+00', '2026-12-27', NULL),
	(26, 1, 1, 1, 'paid', '07ae2503-9606-4126-bd25-13c99b489b2a', '2026-12-27 03:00:14+00', '2026-12-27', NULL),
	(27, 1, 1, 1, 'paid', '07ae2503-9606-4126-bd25-13c99b489b2a', '2026-12-27 03:00:14+00', '2026-12-27', NULL),
	(28, 1, 1, 1, 'paid', '07ae2503-9606-4126-bd25-13c99b489b2a', '2026-12-27 03:00:14+00', '2026-12-27', NULL),
	(29, 1, 1, 1, 'paid', '07ae2503-9606-4126-bd25-13c99b489b2a', '2026-12-27 03:00:14+00', '2026-12-27', NULL),
	(30, 1, 1, 1, 'paid', '07ae2503-9606-4126-bd25-13c99b489b2a', '2026-12-27 03:00:14+00', '2026-12-27', NULL),
	(31, 1, 1, 1, 'paid', '07ae2503-9606-4126-bd25-13c99b489b2a', '2026-12-27 03:00:14+00', '2026-12-27', NULL),
	(32, 1, 1, 1, 'paid', '07ae2503-9606-4126-bd25-13c99b489b2a', '2026-12-27 03:00:14+00', '2026-12-27', NULL),
	(33, 1, 1, 1, 'paid', '07ae2503-9606-4126-bd25-13c99b489b2a', '2026-12-27 03:00:14+00', '2026-12-27', NULL),
	(34, 1, 1, 1, 'paid', '07ae2503-9606-4126-bd25-13c99b489b2a', '2026-12-27 03:00:14+00', '2026-12-27', NULL),
	(35, 1, 1, 1, 'paid', '07ae2503-9606-4126-bd25-13c99b489b2a', '2026-12-27 03:00:14+00', '2026-12-27', NULL),
	(36, 1, 1, 1, 'paid', '07ae2503-9606-4126-bd25-13c99b489b2a', '2026-12-27 03:00:14+00', '2026-12-27', NULL),
	(37, 1, 1, 1, 'paid', '07ae2503-9606-4126-bd25-13c99b489b2a', '2026-12-27 03:00:14+00', '2026-12-27', NULL),
	(38, 1, 2, 1, 'paid', '99e77f93-7eb0-4a89-ad4f-e7e9683ab687', '2026-12-27 03:00:14+00', '2026-12-27', NULL),
	(39, 1, 2, 1, 'paid', '99e77f93-7eb0-4a89-ad4f-e7e9683ab687', '2026-12-27 03:00:14+00', '2026-12-27', NULL),
	(40, 1, 2, 1, 'paid', '99e77f93-7eb0-4a89-ad4f-e7e9683ab687', '2026-12-27 03:00:14+00', '2026-12-27', NULL),
	(41, 1, 2, 1, 'paid', '99e77f93-7eb0-4a89-ad4f-e7e9683ab687', '2026-12-27 03:00:14+00', '2026-12-27', NULL),
	(42, 1, 2, 1, 'paid', '99e77f93-7eb0-4a89-ad4f-e7e9683ab687', '2026-12-27 03:00:14+00', '2026-12-27', NULL),
	(43, 1, 2, 1, 'paid', '99e77f93-7eb0-4a89-ad4f-e7e9683ab687', '2026-12-27 03:00:14+00', '2026-12-27', NULL),
	(44, 1, 2, 1, 'paid', '99e77f93-7eb0-4a89-ad4f-e7e9683ab687', '2026-12-27 03:00:14+00', '2026-12-27', NULL),
	(45, 1, 2, 1, 'paid', '99e77f93-7eb0-4a89-ad4f-e7e9683ab687', '2026-12-27 03:00:14+00', '2026-12-27', NULL),
	(46, 1, 2, 1, 'paid', '99e77f93-7eb0-4a89-ad4f-e7e9683ab687', '2026-12-27 03:00:14+00', '2026-12-27', NULL),
	(47, 1, 2, 1, 'paid', '99e77f93-7eb0-4a89-ad4f-e7e9683ab687', '2026-12-27 03:00:14+00', '2026-12-27', NULL),
	(48, 1, 2, 2, 'paid', '0f806903-f513-426a-8f4a-8a69b137a156', '2026-12-27 03:00:14+00', '2026-12-27', NULL),
	(49, 1, 2, 2, 'paid', '0f806903-f513-426a-8f4a-8a69b137a156', '2026-12-27 03:00:14+00', '2026-12-27', NULL),
	(50, 1, 2, 2, 'paid', '0f806903-f513-426a-8f4a-8a69b137a156', '2026-12-27 03:00:14+00', '2026-12-27', NULL),
	(51, 1, 2, 2, 'paid', '0f806903-f513-426a-8f4a-8a69b137a156', '2026-12-27 03:00:14+00', '2026-12-27', NULL),
	(52, 1, 2, 2, 'paid', '0f806903-f513-426a-8f4a-8a69b137a156', '2026-12-27 03:00:14+00', '2026-12-27', NULL),
	(53, 1, 2, 2, 'paid', '0f806903-f513-426a-8f4a-8a69b137a156', '2026-12-27 03:00:14+00', '2026-12-27', NULL),
	(54, 1, 2, 2, 'paid', '0f806903-f513-426a-8f4a-8a69b137a156', '2026-12-27 03:00:14+00', '2026-12-27', NULL),
	(55, 1, 2, 2, 'paid', '0f806903-f513-426a-8f4a-8a69b137a156', '2026-12-27 03:00:14+00', '2026-12-27', NULL),
	(56, 1, 2, 2, 'paid', '0f806903-f513-426a-8f4a-8a69b137a156', '2026-12-27 03:00:14+00', '2026-12-27', NULL),
	(57, 1, 2, 2, 'paid', '0f806903-f513-426a-8f4a-8a69b137a156', '2026-12-27 03:00:14+00', '2026-12-27', NULL),
	(58, 1, 3, 3, 'free', NULL, '2026-12-27 03:00:15.623+00', '2026-12-27', 'JF8P1-7G3DG-7HDA9-TKM16'),
	(59, 1, 3, 4, 'free', NULL, '2026-12-27 03:00:17.634+00', '2026-12-27', '7TP76-3KDXC-QCQAW-MDWFB'),
	(60, 1, 3, 5, 'free', NULL, '2026-12-27 03:00:19.635+00', '2026-12-27', '08S89-HGK01-081YF-SF294'),
	(61, 1, 3, 6, 'free', NULL, '2026-12-27 03:00:21.637+00', '2026-12-27', '3PKTH-4N8ZF-T9MT7-6EXCF'),
	(62, 1, 3, 7, 'free', NULL, '2026-12-27 03:00:23.636+00', '2026-12-27', 'VT1BB-1SZWD-DZD6H-1Y4WG'),
	(63, 1, 3, 8, 'free', NULL, '2026-12-27 03:00:25.632+00', '2026-12-27', 'GC7GT-NV74H-06HNK-WRXKF'),
	(64, 1, 3, 9, 'free', NULL, '2026-12-27 03:00:27.648+00', '2026-12-27', 'RPH4J-57XD5-SP66P-88TG9'),
	(65, 1, 3, 10, 'free', NULL, '2026-12-27 03:00:29.631+00', '2026-12-27', '1EQBQ-VR8ZX-RT86T-FP8MT'),
	(66, 1, 3, 11, 'free', NULL, '2026-12-27 03:00:31.641+00', '2026-12-27', 'B6XYJ-WV99D-1TG44-N5DRR'),
	(67, 1, 3, 12, 'free', NULL, '2026-12-27 03:00:33.667+00', '2026-12-27', 'BPQ22-2NT0F-EMEJD-3PQTJ'),
	(68, 1, 1, 1, 'free', NULL, '2026-12-28 03:00:02.063+00', '2026-12-28', 'CJK3J-3W0WS-2JH5H-EJYT2'),
	(69, 1, 1, 2, 'free', NULL, '2026-12-28 03:00:02.101+00', '2026-12-28', 'TECCY-5C4RV-60277-ZR2CR'),
	(70, 2, 2, 2, 'free', NULL, '2026-12-29 03:00:02.026+00', '2026-12-29', 'S61QV-CYBTF-6E5PM-JYTK5'),
	(71, 2, 1, 1, 'paid', 'f3d9333e-d698-4a7e-9e52-e080e8460abb', '2026-12-29 03:00:02+00', '2026-12-29', NULL),
	(72, 2, 1, 1, 'paid', 'f3d9333e-d698-4a7e-9e52-e080e8460abb', '2026-12-29 03:00:02+00', '2026-12-29', NULL),
	(73, 2, 1, 1, 'paid', 'f3d9333e-d698-4a7e-9e52-e080e8460abb', '2026-12-29 03:00:02+00', '2026-12-29', NULL),
	(74, 2, 1, 1, 'paid', 'f3d9333e-d698-4a7e-9e52-e080e8460abb', '2026-12-29 03:00:02+00', '2026-12-29', NULL),
	(75, 2, 1, 1, 'paid', 'f3d9333e-d698-4a7e-9e52-e080e8460abb', '2026-12-29 03:00:02+00', '2026-12-29', NULL),
	(76, 2, 1, 1, 'paid', 'f3d9333e-d698-4a7e-9e52-e080e8460abb', '2026-12-29 03:00:02+00', '2026-12-29', NULL),
	(77, 2, 1, 1, 'paid', 'f3d9333e-d698-4a7e-9e52-e080e8460abb', '2026-12-29 03:00:02+00', '2026-12-29', NULL),
	(78, 2, 1, 1, 'paid', 'f3d9333e-d698-4a7e-9e52-e080e8460abb', '2026-12-29 03:00:02+00', '2026-12-29', NULL),
	(79, 2, 1, 1, 'paid', 'f3d9333e-d698-4a7e-9e52-e080e8460abb', '2026-12-29 03:00:02+00', '2026-12-29', NULL),
	(80, 2, 1, 1, 'paid', 'f3d9333e-d698-4a7e-9e52-e080e8460abb', '2026-12-29 03:00:02+00', '2026-12-29', NULL),
	(81, 2, 2, 1, 'paid', 'b871d62b-92ef-4ff5-b834-07fdc16f8bb0', '2026-12-29 03:00:02+00', '2026-12-29', NULL),
	(82, 2, 2, 1, 'paid', 'b871d62b-92ef-4ff5-b834-07fdc16f8bb0', '2026-12-29 03:00:02+00', '2026-12-29', NULL),
	(83, 2, 2, 1, 'paid', 'b871d62b-92ef-4ff5-b834-07fdc16f8bb0', '2026-12-29 03:00:02+00', '2026-12-29', NULL),
	(84, 2, 2, 1, 'paid', 'b871d62b-92ef-4ff5-b834-07fdc16f8bb0', '2026-12-29 03:00:02+00', '2026-12-29', NULL),
	(85, 2, 2, 1, 'paid', 'b871d62b-92ef-4ff5-b834-07fdc16f8bb0', '2026-12-29 03:00:02+00', '2026-12-29', NULL),
	(86, 2, 2, 1, 'paid', 'b871d62b-92ef-4ff5-b834-07fdc16f8bb0', '2026-12-29 03:00:02+00', '2026-12-29', NULL),
	(87, 2, 2, 1, 'paid', 'b871d62b-92ef-4ff5-b834-07fdc16f8bb0', '2026-12-29 03:00:02+00', '2026-12-29', NULL),
	(88, 2, 2, 1, 'paid', 'b871d62b-92ef-4ff5-b834-07fdc16f8bb0', '2026-12-29 03:00:02+00', '2026-12-29', NULL),
	(89, 2, 2, 1, 'paid', 'b871d62b-92ef-4ff5-b834-07fdc16f8bb0', '2026-12-29 03:00:02+00', '2026-12-29', NULL),
	(90, 2, 2, 1, 'paid', 'b871d62b-92ef-4ff5-b834-07fdc16f8bb0', '2026-12-29 03:00:02+00', '2026-12-29', NULL),
	(91, 2, 2, 2, 'paid', 'fe1c2cd7-9894-4618-9000-cb46c835d4ab', '2026-12-29 03:00:02+00', '2026-12-29', NULL),
	(92, 2, 2, 2, 'paid', 'fe1c2cd7-9894-4618-9000-cb46c835d4ab', '2026-12-29 03:00:02+00', '2026-12-29', NULL),
	(93, 2, 2, 2, 'paid', 'fe1c2cd7-9894-4618-9000-cb46c835d4ab', '2026-12-29 03:00:02+00', '2026-12-29', NULL),
	(94, 2, 2, 2, 'paid', 'fe1c2cd7-9894-4618-9000-cb46c835d4ab', '2026-12-29 03:00:02+00', '2026-12-29', NULL),
	(95, 2, 2, 2, 'paid', 'fe1c2cd7-9894-4618-9000-cb46c835d4ab', '2026-12-29 03:00:02+00', '2026-12-29', NULL),
	(96, 2, 2, 2, 'paid', 'fe1c2cd7-9894-4618-9000-cb46c835d4ab', '2026-12-29 03:00:02+00', '2026-12-29', NULL),
	(97, 2, 2, 2, 'paid', 'fe1c2cd7-9894-4618-9000-cb46c835d4ab', '2026-12-29 03:00:02+00', '2026-12-29', NULL),
	(98, 2, 2, 2, 'paid', 'fe1c2cd7-9894-4618-9000-cb46c835d4ab', '2026-12-29 03:00:02+00', '2026-12-29', NULL),
	(99, 2, 2, 2, 'paid', 'fe1c2cd7-9894-4618-9000-cb46c835d4ab', '2026-12-29 03:00:02+00', '2026-12-29', NULL),
	(100, 2, 2, 2, 'paid', 'fe1c2cd7-9894-4618-9000-cb46c835d4ab', '2026-12-29 03:00:02+00', '2026-12-29', NULL),
	(101, 2, 1, 13, 'free', NULL, '2026-12-29 03:00:02.835+00', '2026-12-29', 'TNWAY-87HNA-F25HB-RX4ZN');
INSERT INTO public.voting_periods OVERRIDING SYSTEM VALUE VALUES
	(1, '予選', NULL, '2026-12-26 15:00:00+00', '2026-12-28 03:00:02+00', '2026-12-28 03:00:02.967+00', false, '2026-12-27 03:00:10.524+00', NULL, '2026-12-28 03:00:03.987+00', 'full', NULL, false, 'none', NULL, NULL, '2026-12-27 03:00:10.524+00', '2026-12-28 03:00:05.123+00', NULL, NULL),
	(2, '決勝', NULL, '2026-12-28 15:00:00+00', '2027-01-31 14:59:59+00', NULL, true, '2026-12-28 03:00:05.131+00', NULL, NULL, 'full', NULL, false, 'none', NULL, NULL, '2026-12-28 03:00:05.131+00', '2026-12-28 03:00:05.131+00', NULL, NULL);
SELECT pg_catalog.setval('public.adonis_schema_id_seq', 25, true);
SELECT pg_catalog.setval('public.announcements_id_seq', 1, true);
SELECT pg_catalog.setval('public.candidate_images_id_seq', 1, true);
SELECT pg_catalog.setval('public.candidates_id_seq', 3, true);
SELECT pg_catalog.setval('public.changes_id_seq', 46, true);
SELECT pg_catalog.setval('public.credit_packages_id_seq', 4, true);
SELECT pg_catalog.setval('public.deadline_changes_id_seq', 1, true);
SELECT pg_catalog.setval('public.entries_id_seq', 6, true);
SELECT pg_catalog.setval('public.fraud_groups_id_seq', 1, true);
SELECT pg_catalog.setval('public.key_handovers_id_seq', 1, false);
SELECT pg_catalog.setval('public.ledger_checkpoints_id_seq', 7, true);
SELECT pg_catalog.setval('public.ledger_checks_id_seq', 3, true);
SELECT pg_catalog.setval('public.ledger_queue_id_seq', 47, true);
SELECT pg_catalog.setval('public.purchase_steps_id_seq', 10, true);
SELECT pg_catalog.setval('public.questions_id_seq', 11, true);
SELECT pg_catalog.setval('public.setup_links_id_seq', 2, true);
SELECT pg_catalog.setval('public.site_images_id_seq', 1, true);
SELECT pg_catalog.setval('public.staff_members_id_seq', 1, true);
SELECT pg_catalog.setval('public.stripe_readings', 15, true);
SELECT pg_catalog.setval('public.users_id_seq', 13, true);
SELECT pg_catalog.setval('public.voidings_id_seq', 14, true);
SELECT pg_catalog.setval('public.votes_id_seq', 101, true);
SELECT pg_catalog.setval('public.voting_periods_id_seq', 2, true);
ALTER TABLE ONLY pgboss.bam
    ADD CONSTRAINT bam_pkey PRIMARY KEY (id);
ALTER TABLE ONLY pgboss.instance
    ADD CONSTRAINT instance_pkey PRIMARY KEY (id);
ALTER TABLE ONLY pgboss.job
    ADD CONSTRAINT job_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY pgboss.job_common
    ADD CONSTRAINT job_common_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY pgboss.job_dependency
    ADD CONSTRAINT job_dependency_pkey PRIMARY KEY (child_name, child_id, parent_name, parent_id);
ALTER TABLE ONLY pgboss.queue
    ADD CONSTRAINT queue_pkey PRIMARY KEY (name);
ALTER TABLE ONLY pgboss.queue_stats
    ADD CONSTRAINT queue_stats_pkey PRIMARY KEY (id, captured_on);
ALTER TABLE ONLY pgboss.queue_stats_20261231
    ADD CONSTRAINT queue_stats_20261231_pkey PRIMARY KEY (id, captured_on);
ALTER TABLE ONLY pgboss.queue_stats_20270101
    ADD CONSTRAINT queue_stats_20270101_pkey PRIMARY KEY (id, captured_on);
ALTER TABLE ONLY pgboss.schedule
    ADD CONSTRAINT schedule_pkey PRIMARY KEY (name, key);
ALTER TABLE ONLY pgboss.subscription
    ADD CONSTRAINT subscription_pkey PRIMARY KEY (event, name);
ALTER TABLE ONLY pgboss.version
    ADD CONSTRAINT version_pkey PRIMARY KEY (version);
ALTER TABLE ONLY pgboss.warning
    ADD CONSTRAINT warning_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.adonis_schema
    ADD CONSTRAINT adonis_schema_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.adonis_schema_versions
    ADD CONSTRAINT adonis_schema_versions_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.announcements
    ADD CONSTRAINT announcements_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.candidate_image_sizes
    ADD CONSTRAINT candidate_image_sizes_pkey PRIMARY KEY (image_id, crop, width);
ALTER TABLE ONLY public.candidate_images
    ADD CONSTRAINT candidate_images_one_per_position UNIQUE (candidate_id, "position") DEFERRABLE;
ALTER TABLE ONLY public.candidate_images
    ADD CONSTRAINT candidate_images_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.candidates
    ADD CONSTRAINT candidates_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.changes
    ADD CONSTRAINT changes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.credit_packages
    ADD CONSTRAINT credit_packages_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.daily_tallies
    ADD CONSTRAINT daily_tallies_pkey PRIMARY KEY (period_id, day, candidate_id, slot);
ALTER TABLE ONLY public.deadline_changes
    ADD CONSTRAINT deadline_changes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.deletion_requests
    ADD CONSTRAINT deletion_requests_pkey PRIMARY KEY (confirmation_code);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_one_per_candidate UNIQUE (period_id, candidate_id);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_one_per_number UNIQUE (period_id, number) DEFERRABLE;
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.entry_tallies
    ADD CONSTRAINT entry_tallies_pkey PRIMARY KEY (period_id, candidate_id, slot);
ALTER TABLE ONLY public.event_session_casts
    ADD CONSTRAINT event_session_casts_pkey PRIMARY KEY (event_key, session_key, "position");
ALTER TABLE ONLY public.event_session_headlines
    ADD CONSTRAINT event_session_headlines_pkey PRIMARY KEY (event_key, session_key, "position");
ALTER TABLE ONLY public.event_sessions
    ADD CONSTRAINT event_sessions_pkey PRIMARY KEY (event_key, key);
ALTER TABLE ONLY public.event_timeline_items
    ADD CONSTRAINT event_timeline_items_pkey PRIMARY KEY (event_key, key);
ALTER TABLE ONLY public.event_wishes
    ADD CONSTRAINT event_wishes_pkey PRIMARY KEY (event_key, user_id);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.fraud_group_votes
    ADD CONSTRAINT fraud_group_votes_pkey PRIMARY KEY (vote_id);
ALTER TABLE ONLY public.fraud_groups
    ADD CONSTRAINT fraud_groups_fingerprint_key UNIQUE (fingerprint);
ALTER TABLE ONLY public.fraud_groups
    ADD CONSTRAINT fraud_groups_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.fraud_scans
    ADD CONSTRAINT fraud_scans_pkey PRIMARY KEY (period_id);
ALTER TABLE ONLY public.free_claims
    ADD CONSTRAINT free_claims_once PRIMARY KEY (period_id, package_id, identity_hash);
ALTER TABLE ONLY public.groups
    ADD CONSTRAINT groups_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.hourly_tallies
    ADD CONSTRAINT hourly_tallies_pkey PRIMARY KEY (period_id, hour, candidate_id, slot);
ALTER TABLE ONLY public.installation
    ADD CONSTRAINT installation_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.kept_identities
    ADD CONSTRAINT kept_identities_pkey PRIMARY KEY (identity_hash);
ALTER TABLE ONLY public.key_handovers
    ADD CONSTRAINT key_handovers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.ledger_checkpoints
    ADD CONSTRAINT ledger_checkpoints_period_id_size_key UNIQUE (period_id, size);
ALTER TABLE ONLY public.ledger_checkpoints
    ADD CONSTRAINT ledger_checkpoints_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.ledger_checks
    ADD CONSTRAINT ledger_checks_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.ledger_entries
    ADD CONSTRAINT ledger_entries_pkey PRIMARY KEY (period_id, "position");
ALTER TABLE ONLY public.ledger_nodes
    ADD CONSTRAINT ledger_nodes_pkey PRIMARY KEY (period_id, start, height);
ALTER TABLE ONLY public.ledger_queue
    ADD CONSTRAINT ledger_queue_pkey PRIMARY KEY (period_id, id);
ALTER TABLE ONLY public.payments
    ADD CONSTRAINT payments_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.payments
    ADD CONSTRAINT payments_session_id_key UNIQUE (session_id);
ALTER TABLE ONLY public.people
    ADD CONSTRAINT people_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.projects
    ADD CONSTRAINT projects_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.purchase_steps
    ADD CONSTRAINT purchase_steps_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.purchases
    ADD CONSTRAINT purchases_one_per_payment UNIQUE (payment_intent_id);
ALTER TABLE ONLY public.purchases
    ADD CONSTRAINT purchases_one_per_session UNIQUE (session_id);
ALTER TABLE ONLY public.purchases
    ADD CONSTRAINT purchases_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.purchases
    ADD CONSTRAINT purchases_receipt_code_key UNIQUE (receipt_code);
ALTER TABLE ONLY public.questions
    ADD CONSTRAINT questions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.setup_links
    ADD CONSTRAINT setup_links_email_key UNIQUE NULLS NOT DISTINCT (email);
ALTER TABLE ONLY public.setup_links
    ADD CONSTRAINT setup_links_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.setup_links
    ADD CONSTRAINT setup_links_token_hash_key UNIQUE (token_hash);
ALTER TABLE ONLY public.site_image_files
    ADD CONSTRAINT site_image_files_pkey PRIMARY KEY (image_id, width);
ALTER TABLE ONLY public.site_images
    ADD CONSTRAINT site_images_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.site_settings
    ADD CONSTRAINT site_settings_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.staff_members
    ADD CONSTRAINT staff_members_one_per_email UNIQUE (email);
ALTER TABLE ONLY public.staff_members
    ADD CONSTRAINT staff_members_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.staff_sessions
    ADD CONSTRAINT staff_sessions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.supporter_levels
    ADD CONSTRAINT supporter_levels_pkey PRIMARY KEY (period_id, candidate_id, votes, slot);
ALTER TABLE ONLY public.supporter_tallies
    ADD CONSTRAINT supporter_tallies_pkey PRIMARY KEY (user_id, period_id, candidate_id);
ALTER TABLE ONLY public.uploaded_sheets
    ADD CONSTRAINT uploaded_sheets_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_one_per_identity UNIQUE (provider, provider_id);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.venues
    ADD CONSTRAINT venues_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.voidings
    ADD CONSTRAINT voidings_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.voidings
    ADD CONSTRAINT voidings_purchase_turn UNIQUE (purchase_id, turn);
ALTER TABLE ONLY public.voidings
    ADD CONSTRAINT voidings_vote_turn UNIQUE (vote_id, turn);
ALTER TABLE ONLY public.voter_networks
    ADD CONSTRAINT voter_networks_pkey PRIMARY KEY (user_id);
ALTER TABLE ONLY public.votes
    ADD CONSTRAINT votes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.voting_periods
    ADD CONSTRAINT voting_periods_pkey PRIMARY KEY (id);
CREATE UNIQUE INDEX job_common_i1 ON pgboss.job_common USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::pgboss.job_state) AND (policy = 'short'::text));
CREATE INDEX job_common_i10 ON pgboss.job_common USING btree (name, singleton_key, state DESC, created_on, id) INCLUDE (start_after) WHERE ((state < 'active'::pgboss.job_state) AND (NOT blocked) AND (policy = 'key_strict_fifo'::text));
CREATE INDEX job_common_i11 ON pgboss.job_common USING btree (name, priority DESC, created_on, start_after) WHERE ((state < 'active'::pgboss.job_state) AND (NOT blocked));
CREATE INDEX job_common_i12 ON pgboss.job_common USING btree (source_root_id) WHERE (source_root_id IS NOT NULL);
CREATE UNIQUE INDEX job_common_i13 ON pgboss.job_common USING btree (name, singleton_key) WHERE ((state = 'created'::pgboss.job_state) AND upsert_by_key);
CREATE INDEX job_common_i14 ON pgboss.job_common USING btree (name, state, blocked, start_after) WHERE (state = ANY (ARRAY['created'::pgboss.job_state, 'retry'::pgboss.job_state, 'active'::pgboss.job_state, 'failed'::pgboss.job_state]));
CREATE INDEX job_common_i15 ON pgboss.job_common USING btree (name, created_on);
CREATE INDEX job_common_i16 ON pgboss.job_common USING btree (name, completed_on) WHERE (completed_on IS NOT NULL);
CREATE INDEX job_common_i17 ON pgboss.job_common USING btree (name, singleton_key, created_on) WHERE ((state < 'active'::pgboss.job_state) AND (singleton_key IS NOT NULL));
CREATE UNIQUE INDEX job_common_i2 ON pgboss.job_common USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'active'::pgboss.job_state) AND (policy = 'singleton'::text));
CREATE UNIQUE INDEX job_common_i3 ON pgboss.job_common USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::pgboss.job_state) AND (policy = 'stately'::text));
CREATE UNIQUE INDEX job_common_i4 ON pgboss.job_common USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::pgboss.job_state) AND (singleton_on IS NOT NULL));
CREATE UNIQUE INDEX job_common_i6 ON pgboss.job_common USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::pgboss.job_state) AND (policy = 'exclusive'::text));
CREATE INDEX job_common_i7 ON pgboss.job_common USING btree (name, group_id) WHERE ((state = 'active'::pgboss.job_state) AND (group_id IS NOT NULL));
CREATE UNIQUE INDEX job_common_i8 ON pgboss.job_common USING btree (name, singleton_key) WHERE ((state = ANY (ARRAY['active'::pgboss.job_state, 'retry'::pgboss.job_state, 'failed'::pgboss.job_state])) AND (policy = 'key_strict_fifo'::text));
CREATE INDEX job_common_i9 ON pgboss.job_common USING btree (name, id) WHERE (blocking AND (state = 'completed'::pgboss.job_state));
CREATE INDEX job_dep_parent_idx ON pgboss.job_dependency USING btree (parent_name, parent_id);
CREATE INDEX queue_stats_i1 ON ONLY pgboss.queue_stats USING btree (name, captured_on DESC) INCLUDE (deferred_count, queued_count, ready_count, active_count, failed_count, total_count);
CREATE INDEX queue_stats_20261231_name_captured_on_deferred_count_queued_idx ON pgboss.queue_stats_20261231 USING btree (name, captured_on DESC) INCLUDE (deferred_count, queued_count, ready_count, active_count, failed_count, total_count);
CREATE INDEX queue_stats_20270101_name_captured_on_deferred_count_queued_idx ON pgboss.queue_stats_20270101 USING btree (name, captured_on DESC) INCLUDE (deferred_count, queued_count, ready_count, active_count, failed_count, total_count);
CREATE INDEX warning_i1 ON pgboss.warning USING btree (created_on DESC);
CREATE INDEX announcements_by_time ON public.announcements USING btree (published_at, id);
CREATE INDEX changes_by_subject ON public.changes USING btree (subject_type, subject_id, id);
CREATE INDEX entries_by_candidate ON public.entries USING btree (candidate_id);
CREATE INDEX event_session_casts_group_key_event_key_idx ON public.event_session_casts USING btree (group_key, event_key) WHERE (group_key IS NOT NULL);
CREATE INDEX event_session_casts_person_key_event_key_idx ON public.event_session_casts USING btree (person_key, event_key) WHERE (person_key IS NOT NULL);
CREATE INDEX event_session_casts_project_key_event_key_idx ON public.event_session_casts USING btree (project_key, event_key) WHERE (project_key IS NOT NULL);
CREATE INDEX event_session_headlines_group_key_event_key_idx ON public.event_session_headlines USING btree (group_key, event_key) WHERE (group_key IS NOT NULL);
CREATE INDEX event_session_headlines_person_key_event_key_idx ON public.event_session_headlines USING btree (person_key, event_key) WHERE (person_key IS NOT NULL);
CREATE INDEX event_session_headlines_project_key_event_key_idx ON public.event_session_headlines USING btree (project_key, event_key) WHERE (project_key IS NOT NULL);
CREATE INDEX event_sessions_by_venue ON public.event_sessions USING btree (venue_key, event_key);
CREATE UNIQUE INDEX event_sessions_one_per_id ON public.event_sessions USING btree (translate(((event_key || '_'::text) || key), '-'::text, '_'::text));
CREATE UNIQUE INDEX event_timeline_items_one_per_id ON public.event_timeline_items USING btree (translate(((event_key || '_'::text) || key), '-'::text, '_'::text));
CREATE INDEX event_wishes_by_user ON public.event_wishes USING btree (user_id);
CREATE INDEX events_by_span ON public.events USING gist (tstzrange(starts_at, ends_at)) WHERE (starts_at IS NOT NULL);
CREATE INDEX events_by_status_and_end ON public.events USING btree (status, ends_at, key) WHERE (status <> 'published'::text);
CREATE INDEX events_by_status_and_start ON public.events USING btree (status, starts_at, key) WHERE (status <> 'published'::text);
CREATE INDEX events_by_type ON public.events USING btree (type);
CREATE INDEX events_listed_by_end ON public.events USING btree (ends_at, key) WHERE (status = ANY (ARRAY['published'::text, 'cancelled'::text]));
CREATE INDEX events_listed_by_start ON public.events USING btree (starts_at, key) WHERE (status = ANY (ARRAY['published'::text, 'cancelled'::text]));
CREATE UNIQUE INDEX events_one_per_id ON public.events USING btree (translate(key, '-'::text, '_'::text));
CREATE INDEX fraud_group_votes_by_group ON public.fraud_group_votes USING btree (group_id);
CREATE UNIQUE INDEX installation_single_row ON public.installation USING btree ((true));
CREATE INDEX ledger_checkpoints_listed ON public.ledger_checkpoints USING btree (period_id, size) WHERE is_listed;
CREATE INDEX ledger_checks_by_period ON public.ledger_checks USING btree (period_id, id);
CREATE INDEX ledger_entries_by_receipt ON public.ledger_entries USING hash (receipt);
CREATE INDEX ledger_entries_other_than_votes ON public.ledger_entries USING btree (period_id, kind, "position") WHERE (receipt IS NULL);
CREATE INDEX payments_by_purchase ON public.payments USING btree (purchase_id);
CREATE UNIQUE INDEX payments_one_per_purchase ON public.payments USING btree (purchase_id) WHERE (problem IS NULL);
CREATE INDEX payments_to_refund ON public.payments USING btree (refund_wanted_at) WHERE (refund_wanted_at IS NOT NULL);
CREATE INDEX people_by_candidate ON public.people USING btree (candidate_id) WHERE (candidate_id IS NOT NULL);
CREATE INDEX purchase_steps_by_purchase ON public.purchase_steps USING btree (purchase_id, id);
CREATE INDEX purchases_by_entry ON public.purchases USING btree (candidate_id, period_id);
CREATE INDEX purchases_by_time ON public.purchases USING btree (created_at);
CREATE INDEX purchases_by_user ON public.purchases USING btree (user_id, created_at);
CREATE UNIQUE INDEX purchases_one_free_claim ON public.purchases USING btree (user_id, period_id, package_id) WHERE (price_yen = 0);
CREATE INDEX purchases_processing ON public.purchases USING btree (period_id) WHERE (status = 'processing'::text);
CREATE UNIQUE INDEX site_images_one_of_a_kind ON public.site_images USING btree (kind) WHERE (kind <> 'sponsor'::text);
CREATE INDEX supporter_tallies_by_votes ON public.supporter_tallies USING btree (period_id, candidate_id, votes DESC, user_id);
CREATE INDEX users_by_provider_account ON public.users USING btree (provider_account_id) WHERE (provider_account_id IS NOT NULL);
CREATE INDEX votes_by_purchase ON public.votes USING btree (purchase_id) WHERE (purchase_id IS NOT NULL);
CREATE UNIQUE INDEX votes_by_receipt ON public.votes USING btree (receipt_code) WHERE (receipt_code IS NOT NULL);
CREATE UNIQUE INDEX votes_one_free_per_day ON public.votes USING btree (user_id, contest_day) WHERE (kind = 'free'::text);
CREATE UNIQUE INDEX voting_periods_one_active ON public.voting_periods USING btree ((true)) WHERE is_active;
ALTER INDEX pgboss.job_pkey ATTACH PARTITION pgboss.job_common_pkey;
ALTER INDEX pgboss.queue_stats_i1 ATTACH PARTITION pgboss.queue_stats_20261231_name_captured_on_deferred_count_queued_idx;
ALTER INDEX pgboss.queue_stats_pkey ATTACH PARTITION pgboss.queue_stats_20261231_pkey;
ALTER INDEX pgboss.queue_stats_i1 ATTACH PARTITION pgboss.queue_stats_20270101_name_captured_on_deferred_count_queued_idx;
ALTER INDEX pgboss.queue_stats_pkey ATTACH PARTITION pgboss.queue_stats_20270101_pkey;
CREATE STATISTICS public.events_span ON tstzrange(starts_at, ends_at) FROM public.events;
CREATE TRIGGER candidate_images_close_gaps AFTER DELETE ON public.candidate_images REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public.close_image_gaps();
CREATE TRIGGER candidate_images_positions AFTER INSERT OR UPDATE OF candidate_id, "position" ON public.candidate_images FOR EACH ROW EXECUTE FUNCTION public.check_image_positions();
CREATE TRIGGER candidate_images_version AFTER UPDATE OF content, focal_x, focal_y ON public.candidate_images FOR EACH ROW WHEN (((new.version = old.version) AND ((new.content <> old.content) OR (new.focal_x <> old.focal_x) OR (new.focal_y <> old.focal_y)))) EXECUTE FUNCTION public.refuse_same_version();
CREATE TRIGGER candidates_ledger AFTER UPDATE ON public.candidates FOR EACH ROW WHEN ((old.name <> new.name)) EXECUTE FUNCTION public.queue_renaming();
CREATE TRIGGER changes_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.changes FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER deadline_changes_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.deadline_changes FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER deadline_changes_ledger AFTER INSERT ON public.deadline_changes REFERENCING NEW TABLE AS new_changes FOR EACH STATEMENT EXECUTE FUNCTION public.queue_deadline_changes();
CREATE TRIGGER entries_guard BEFORE INSERT OR DELETE OR UPDATE ON public.entries FOR EACH ROW EXECUTE FUNCTION public.guard_entry();
CREATE TRIGGER entries_ledger_delete AFTER DELETE ON public.entries REFERENCING OLD TABLE AS old_entries FOR EACH STATEMENT EXECUTE FUNCTION public.queue_entries();
CREATE TRIGGER entries_ledger_insert AFTER INSERT ON public.entries REFERENCING NEW TABLE AS new_entries FOR EACH STATEMENT EXECUTE FUNCTION public.queue_entries();
CREATE TRIGGER entries_ledger_update AFTER UPDATE ON public.entries REFERENCING OLD TABLE AS old_entries NEW TABLE AS new_entries FOR EACH STATEMENT EXECUTE FUNCTION public.queue_entries();
CREATE TRIGGER event_sessions_span_on_delete AFTER DELETE ON public.event_sessions REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.refresh_event_spans();
CREATE TRIGGER event_sessions_span_on_insert AFTER INSERT ON public.event_sessions REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.refresh_event_spans();
CREATE TRIGGER event_sessions_span_on_update AFTER UPDATE ON public.event_sessions REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.refresh_event_spans();
CREATE TRIGGER event_timeline_items_span_on_delete AFTER DELETE ON public.event_timeline_items REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.refresh_event_spans();
CREATE TRIGGER event_timeline_items_span_on_insert AFTER INSERT ON public.event_timeline_items REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.refresh_event_spans();
CREATE TRIGGER event_timeline_items_span_on_update AFTER UPDATE ON public.event_timeline_items REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.refresh_event_spans();
CREATE TRIGGER key_handovers_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.key_handovers FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER ledger_checkpoints_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.ledger_checkpoints FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER ledger_checks_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.ledger_checks FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER ledger_entries_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.ledger_entries FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER ledger_nodes_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.ledger_nodes FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER payments_append_only BEFORE DELETE OR TRUNCATE ON public.payments FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER purchase_steps_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.purchase_steps FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER purchases_append_only BEFORE DELETE OR TRUNCATE ON public.purchases FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER purchases_check_new BEFORE INSERT ON public.purchases FOR EACH ROW EXECUTE FUNCTION public.check_new_purchase();
CREATE TRIGGER purchases_guard BEFORE UPDATE ON public.purchases FOR EACH ROW EXECUTE FUNCTION public.guard_purchase();
CREATE CONSTRAINT TRIGGER purchases_match_votes AFTER UPDATE ON public.purchases DEFERRABLE INITIALLY DEFERRED FOR EACH ROW WHEN ((old.status <> new.status)) EXECUTE FUNCTION public.match_status_with_votes('id');
CREATE TRIGGER staff_members_keep_an_owner AFTER DELETE OR UPDATE OF role ON public.staff_members FOR EACH ROW WHEN (((old.role)::text = 'owner'::text)) EXECUTE FUNCTION public.keep_an_owner();
CREATE TRIGGER users_append_only BEFORE DELETE OR TRUNCATE ON public.users FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER users_erase_event_wishes AFTER UPDATE OF deleted_at ON public.users FOR EACH ROW WHEN ((new.deleted_at IS NOT NULL)) EXECUTE FUNCTION public.erase_event_wishes();
CREATE TRIGGER users_forget_network AFTER UPDATE OF deleted_at ON public.users FOR EACH ROW WHEN ((new.deleted_at IS NOT NULL)) EXECUTE FUNCTION public.forget_network_of_user();
CREATE TRIGGER users_guard BEFORE UPDATE ON public.users FOR EACH ROW EXECUTE FUNCTION public.guard_user();
CREATE TRIGGER voidings_2_tally AFTER INSERT ON public.voidings REFERENCING NEW TABLE AS new_voidings FOR EACH STATEMENT EXECUTE FUNCTION public.tally_voidings();
CREATE TRIGGER voidings_3_ledger AFTER INSERT ON public.voidings REFERENCING NEW TABLE AS new_voidings FOR EACH STATEMENT EXECUTE FUNCTION public.queue_voidings();
CREATE TRIGGER voidings_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.voidings FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE CONSTRAINT TRIGGER voidings_match_purchase AFTER INSERT ON public.voidings DEFERRABLE INITIALLY DEFERRED FOR EACH ROW WHEN ((new.purchase_id IS NOT NULL)) EXECUTE FUNCTION public.match_status_with_votes('purchase_id');
CREATE TRIGGER voidings_number BEFORE INSERT ON public.voidings FOR EACH ROW EXECUTE FUNCTION public.number_voiding();
CREATE TRIGGER votes_1_check AFTER INSERT ON public.votes REFERENCING NEW TABLE AS new_votes FOR EACH STATEMENT EXECUTE FUNCTION public.check_votes();
CREATE TRIGGER votes_1_check_paid AFTER INSERT ON public.votes REFERENCING NEW TABLE AS new_votes FOR EACH STATEMENT EXECUTE FUNCTION public.check_paid_votes();
CREATE TRIGGER votes_2_tally AFTER INSERT ON public.votes REFERENCING NEW TABLE AS new_votes FOR EACH STATEMENT EXECUTE FUNCTION public.tally_votes();
CREATE TRIGGER votes_3_ledger AFTER INSERT ON public.votes REFERENCING NEW TABLE AS new_votes FOR EACH STATEMENT EXECUTE FUNCTION public.queue_votes();
CREATE TRIGGER votes_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.votes FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER voting_periods_forget_networks AFTER UPDATE OF certified_at ON public.voting_periods FOR EACH ROW WHEN (((old.certified_at IS NULL) AND (new.certified_at IS NOT NULL))) EXECUTE FUNCTION public.forget_networks_of_period();
CREATE TRIGGER voting_periods_guard BEFORE DELETE OR UPDATE ON public.voting_periods FOR EACH ROW EXECUTE FUNCTION public.guard_period();
CREATE TRIGGER voting_periods_ledger_insert AFTER INSERT ON public.voting_periods FOR EACH ROW WHEN ((new.activated_at IS NOT NULL)) EXECUTE FUNCTION public.queue_opening();
CREATE TRIGGER voting_periods_ledger_update AFTER UPDATE ON public.voting_periods FOR EACH ROW WHEN (((old.activated_at IS NULL) AND (new.activated_at IS NOT NULL))) EXECUTE FUNCTION public.queue_opening();
CREATE TRIGGER voting_periods_purchases_settled BEFORE UPDATE ON public.voting_periods FOR EACH ROW WHEN (((old.certified_at IS NULL) AND (new.certified_at IS NOT NULL))) EXECUTE FUNCTION public.require_settled_purchases();
ALTER TABLE ONLY pgboss.job_common
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.job_common
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.queue
    ADD CONSTRAINT queue_dead_letter_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name);
ALTER TABLE ONLY pgboss.schedule
    ADD CONSTRAINT schedule_name_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE CASCADE;
ALTER TABLE ONLY pgboss.subscription
    ADD CONSTRAINT subscription_name_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE CASCADE;
ALTER TABLE ONLY public.candidate_image_sizes
    ADD CONSTRAINT candidate_image_sizes_image_id_fkey FOREIGN KEY (image_id) REFERENCES public.candidate_images(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.candidate_images
    ADD CONSTRAINT candidate_images_candidate FOREIGN KEY (candidate_id) REFERENCES public.candidates(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.deadline_changes
    ADD CONSTRAINT deadline_changes_period_id_fkey FOREIGN KEY (period_id) REFERENCES public.voting_periods(id);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_candidate_id_fkey FOREIGN KEY (candidate_id) REFERENCES public.candidates(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_period_id_fkey FOREIGN KEY (period_id) REFERENCES public.voting_periods(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.event_session_casts
    ADD CONSTRAINT event_session_casts_event_key_session_key_fkey FOREIGN KEY (event_key, session_key) REFERENCES public.event_sessions(event_key, key) ON DELETE CASCADE;
ALTER TABLE ONLY public.event_session_casts
    ADD CONSTRAINT event_session_casts_group_key_fkey FOREIGN KEY (group_key) REFERENCES public.groups(key);
ALTER TABLE ONLY public.event_session_casts
    ADD CONSTRAINT event_session_casts_person_key_fkey FOREIGN KEY (person_key) REFERENCES public.people(key);
ALTER TABLE ONLY public.event_session_casts
    ADD CONSTRAINT event_session_casts_project_key_fkey FOREIGN KEY (project_key) REFERENCES public.projects(key);
ALTER TABLE ONLY public.event_session_headlines
    ADD CONSTRAINT event_session_headlines_event_key_session_key_fkey FOREIGN KEY (event_key, session_key) REFERENCES public.event_sessions(event_key, key) ON DELETE CASCADE;
ALTER TABLE ONLY public.event_session_headlines
    ADD CONSTRAINT event_session_headlines_group_key_fkey FOREIGN KEY (group_key) REFERENCES public.groups(key);
ALTER TABLE ONLY public.event_session_headlines
    ADD CONSTRAINT event_session_headlines_person_key_fkey FOREIGN KEY (person_key) REFERENCES public.people(key);
ALTER TABLE ONLY public.event_session_headlines
    ADD CONSTRAINT event_session_headlines_project_key_fkey FOREIGN KEY (project_key) REFERENCES public.projects(key);
ALTER TABLE ONLY public.event_sessions
    ADD CONSTRAINT event_sessions_event_key_fkey FOREIGN KEY (event_key) REFERENCES public.events(key) ON DELETE CASCADE;
ALTER TABLE ONLY public.event_sessions
    ADD CONSTRAINT event_sessions_venue_key_fkey FOREIGN KEY (venue_key) REFERENCES public.venues(key);
ALTER TABLE ONLY public.event_timeline_items
    ADD CONSTRAINT event_timeline_items_event_key_fkey FOREIGN KEY (event_key) REFERENCES public.events(key) ON DELETE CASCADE;
ALTER TABLE ONLY public.event_wishes
    ADD CONSTRAINT event_wishes_event_key_fkey FOREIGN KEY (event_key) REFERENCES public.events(key) ON DELETE CASCADE;
ALTER TABLE ONLY public.event_wishes
    ADD CONSTRAINT event_wishes_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.fraud_group_votes
    ADD CONSTRAINT fraud_group_votes_group_id_fkey FOREIGN KEY (group_id) REFERENCES public.fraud_groups(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.fraud_group_votes
    ADD CONSTRAINT fraud_group_votes_vote_id_fkey FOREIGN KEY (vote_id) REFERENCES public.votes(id);
ALTER TABLE ONLY public.fraud_groups
    ADD CONSTRAINT fraud_groups_candidate_id_fkey FOREIGN KEY (candidate_id) REFERENCES public.candidates(id);
ALTER TABLE ONLY public.fraud_groups
    ADD CONSTRAINT fraud_groups_period_id_fkey FOREIGN KEY (period_id) REFERENCES public.voting_periods(id);
ALTER TABLE ONLY public.fraud_scans
    ADD CONSTRAINT fraud_scans_period_id_fkey FOREIGN KEY (period_id) REFERENCES public.voting_periods(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.free_claims
    ADD CONSTRAINT free_claims_period_id_fkey FOREIGN KEY (period_id) REFERENCES public.voting_periods(id);
ALTER TABLE ONLY public.kept_identities
    ADD CONSTRAINT kept_identities_ban_period_id_fkey FOREIGN KEY (ban_period_id) REFERENCES public.voting_periods(id);
ALTER TABLE ONLY public.ledger_checkpoints
    ADD CONSTRAINT ledger_checkpoints_period_id_fkey FOREIGN KEY (period_id) REFERENCES public.voting_periods(id);
ALTER TABLE ONLY public.ledger_checks
    ADD CONSTRAINT ledger_checks_period_id_fkey FOREIGN KEY (period_id) REFERENCES public.voting_periods(id);
ALTER TABLE ONLY public.payments
    ADD CONSTRAINT payments_purchase_id_fkey FOREIGN KEY (purchase_id) REFERENCES public.purchases(id);
ALTER TABLE ONLY public.people
    ADD CONSTRAINT people_candidate_id_fkey FOREIGN KEY (candidate_id) REFERENCES public.candidates(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.purchase_steps
    ADD CONSTRAINT purchase_steps_purchase_id_fkey FOREIGN KEY (purchase_id) REFERENCES public.purchases(id);
ALTER TABLE ONLY public.purchases
    ADD CONSTRAINT purchases_entry FOREIGN KEY (period_id, candidate_id) REFERENCES public.entries(period_id, candidate_id);
ALTER TABLE ONLY public.purchases
    ADD CONSTRAINT purchases_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.setup_links
    ADD CONSTRAINT setup_links_issuer_id_fkey FOREIGN KEY (issuer_id) REFERENCES public.staff_members(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.site_image_files
    ADD CONSTRAINT site_image_files_image_id_fkey FOREIGN KEY (image_id) REFERENCES public.site_images(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.uploaded_sheets
    ADD CONSTRAINT uploaded_sheets_period_id_fkey FOREIGN KEY (period_id) REFERENCES public.voting_periods(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.voidings
    ADD CONSTRAINT voidings_purchase FOREIGN KEY (purchase_id) REFERENCES public.purchases(id);
ALTER TABLE ONLY public.voidings
    ADD CONSTRAINT voidings_vote_id_fkey FOREIGN KEY (vote_id) REFERENCES public.votes(id);
ALTER TABLE ONLY public.voter_networks
    ADD CONSTRAINT voter_networks_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.votes
    ADD CONSTRAINT votes_entry FOREIGN KEY (period_id, candidate_id) REFERENCES public.entries(period_id, candidate_id);
ALTER TABLE ONLY public.votes
    ADD CONSTRAINT votes_purchase FOREIGN KEY (purchase_id) REFERENCES public.purchases(id);
ALTER TABLE ONLY public.votes
    ADD CONSTRAINT votes_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);

