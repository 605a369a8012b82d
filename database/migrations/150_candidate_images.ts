import { sqlMigration } from '#database/sql_migration'

export default sqlMigration(`
  create table candidate_images (
    id integer generated always as identity primary key,
    candidate_id integer not null
      constraint candidate_images_candidate references candidates on delete cascade,
    content bytea not null
      constraint candidate_images_size check (octet_length(content) between 1 and 20 * 1024 * 1024),
    mime_type text not null
      constraint candidate_images_format check (mime_type in ('image/jpeg', 'image/png', 'image/webp')),
    -- 0 is her main photo.
    position integer not null constraint candidate_images_at_most_30 check (position between 0 and 29),
    -- What crops keep in view, in percent from the left and from the top.
    focal_x integer not null,
    focal_y integer not null,
    alt_text text,
    alt_text_en text,
    -- Of the file as it was given, so that giving it again is recognised.
    source_digest text not null,
    -- Part of every address of the photo. It changes with the content and the focal point.
    version text not null,
    created_at timestamptz not null,
    updated_at timestamptz not null,
    constraint candidate_images_focal_point check (focal_x between 0 and 100 and focal_y between 0 and 100),
    constraint candidate_images_one_per_position unique (candidate_id, position) deferrable
  );

  create table candidate_image_sizes (
    image_id integer references candidate_images on delete cascade,
    crop text check (crop in ('portrait', 'square', 'full', 'preview')),
    width integer,
    height integer not null,
    content bytea not null,
    primary key (image_id, crop, width)
  );

  -- Photos are compressed already, so PostgreSQL need not try.
  alter table candidate_images alter content set storage external;
  alter table candidate_image_sizes alter content set storage external;

  create function check_image_positions() returns trigger language plpgsql as $$
  begin
    if exists (
      select from candidate_images where candidate_id in (new.candidate_id, old.candidate_id)
      group by candidate_id having max(position) >= count(*)
    ) then
      perform refuse('candidate_images_no_gaps');
    end if;
    return null;
  end $$;

  create trigger candidate_images_positions after insert or update of candidate_id, position
  on candidate_images for each row execute function check_image_positions();

  -- Browsers keep what an address once held for ever.
  create function refuse_same_version() returns trigger language plpgsql as $$
  begin
    perform refuse('candidate_images_new_version');
  end $$;

  create trigger candidate_images_version after update of content, focal_x, focal_y
  on candidate_images for each row when (
    new.version = old.version
    and (new.content, new.focal_x, new.focal_y) <> (old.content, old.focal_x, old.focal_y)
  ) execute function refuse_same_version();

  create function close_image_gaps() returns trigger language plpgsql as $$
  begin
    update candidate_images image set position = kept.position
    from (
      select id, row_number() over (partition by candidate_id order by position) - 1 as position
      from candidate_images where candidate_id in (select candidate_id from removed)
    ) kept
    where image.id = kept.id and image.position <> kept.position;
    return null;
  end $$;

  create trigger candidate_images_close_gaps after delete on candidate_images
  referencing old table as removed for each statement execute function close_image_gaps();
`)
