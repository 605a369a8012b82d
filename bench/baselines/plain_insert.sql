\set voter random(1, 300000)
insert into plain_rows (period_id, candidate_id, user_id, day, created_at) values (1, 1, :voter, current_date, now());
