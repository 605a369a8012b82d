-- What that release stored for a refund under way and two outside repayments, which make.mjs did not make.
insert into payments (id, session_id, problem, named_ids, currency, amount, paid_at, reading,
  refunded_amount, refund_status, repaid_amount, created_at, updated_at)
values ('pi_repaid', 'cs_test_repaid', 'no_purchase', '{}', 'jpy', 1000, '2026-12-27 03:00+00', 1,
  300, 'pending', 700, '2026-12-27 03:00+00', '2026-12-29 03:00+00');

insert into changes (actor_kind, actor_name, action, subject_type, subject_id, before, after, reason, created_at)
values
  ('staff', 'owner@example.com', 'payment.repay', 'payments', 'pi_repaid', '{"repaidAmount": 0}',
    '{"repaidAmount": 500}', '銀行振込', '2026-12-28 03:00+00'),
  ('staff', 'owner@example.com', 'payment.repay', 'payments', 'pi_repaid', '{"repaidAmount": 500}',
    '{"repaidAmount": 700}', '残額', '2026-12-29 03:00+00');
