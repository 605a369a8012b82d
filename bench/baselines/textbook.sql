create table users (id serial primary key, name text not null, banned_at timestamptz);
create table candidates (id serial primary key, name text not null, withdrawn_at timestamptz);
create table periods (
  id serial primary key,
  starts_at timestamptz not null,
  ends_at timestamptz not null,
  is_active boolean not null
);
create table votes (
  id serial primary key,
  period_id integer not null,
  candidate_id integer not null,
  user_id integer not null,
  day date not null,
  created_at timestamptz not null
);

-- What pgbench inserts into: a vote's columns, with no rule and no index but the key.
create table plain_rows (like votes including all);

insert into users (name) select 'Fictional voter ' || n from generate_series(1, :voters) n;
insert into candidates (name) select 'Fictional candidate ' || n from generate_series(1, 10) n;
insert into periods values (1, now() - interval '13 days', now() + interval '30 days', true);
insert into votes (period_id, candidate_id, user_id, day, created_at)
select 1, 1 + n % 10, 1 + n % :voters, current_date - 2 - n / :voters, now()
from generate_series(0, :voters * 10 / 3) n;

alter table votes
  add foreign key (period_id) references periods,
  add foreign key (candidate_id) references candidates,
  add foreign key (user_id) references users,
  add unique (user_id, day);
create index on votes (period_id, candidate_id);
