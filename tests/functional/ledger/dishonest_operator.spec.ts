import { test } from '@japa/runner'
import db from '@adonisjs/lucid/services/db'
import { UserFactory } from '#database/factories/user_factory'
import checkLedgers from '#jobs/check_ledgers'
import { ledgerHealth } from '#queries/ledger/ledger_health'
import Ledger from '#services/ledger/ledger'
import { runCommand } from '#tests/support/ace'
import { castFreeVotes, createContest } from '#tests/support/contest'
import {
  castInBulk,
  closeAndCertify,
  downloadCheckpoint,
  downloadLedger,
  recount,
  tamper,
  voidVote,
} from '#tests/support/ledger'
import { createPurchase } from '#tests/support/payments'

/** A sealed contest. `a` and `b` are its candidates' ids, and `vote` is one of a's. */
async function honestContest() {
  const { period, entries } = await createContest(['アリサ', 'エマ'])
  const [vote, voided] = await castFreeVotes(entries[0], 3)
  await castFreeVotes(entries[1], 2)
  await voidVote(voided)
  const paid = await createPurchase(entries[0])
  const failed = await createPurchase(entries[1], { status: 'failed' })
  const refunded = await createPurchase(entries[1], { status: 'refunded' })
  await Ledger.sealAll()
  const [a, b] = entries.map(({ candidateId }) => candidateId)
  return { period, entries, a, b, vote, paid, failed, refunded, puppet: await UserFactory.create() }
}

function addVote({ period, b, puppet }, purchase) {
  const [kind, link] = purchase ? ['paid', `'${purchase}', null`] : ['free', `null, 'FORGED'`]
  return `insert into votes (period_id, candidate_id, user_id, kind, cast_at, contest_day, purchase_id, receipt_code)
    values (${period.id}, ${b}, ${puppet.id}, '${kind}', '2026-04-10 03:00Z', '2026-04-10', ${link})`
}

const FRAUDS = [
  [
    'changes a vote’s candidate',
    ({ vote, b }) => `update votes set candidate_id = ${b} where id = ${vote.id}`,
    /Not in the ledger: vote \d+ \(free, 1 for No. 2 エマ\)/,
  ],
  [
    'deletes a vote',
    ({ vote }) => `delete from votes where id = ${vote.id}`,
    /In the ledger but not among the votes: [\da-f]{64} \(free, 1 for No. 1 アリサ\)/,
  ],
  ['adds a vote with no ledger entry', (it) => addVote(it), /Not in the ledger: vote \d+ \(free/],
  [
    'adds a paid vote to a failed purchase',
    (it) => addVote(it, it.failed.id),
    /Purchase [\w-]{36} .* should give No. 2 エマ 0 counted votes, but gives 1/,
  ],
  [
    'adds a paid vote with no purchase at all',
    (it) => addVote(it, crypto.randomUUID()),
    /Purchase [\w-]{36} \(status -\) should give No. 2 エマ 0 counted votes, but gives 1/,
  ],
  [
    'has a purchase succeed with no payment',
    ({ failed }) =>
      `update purchases set status = 'succeeded', paid_at = created_at, payment_intent_id = 'pi_invented' where id = '${failed.id}'`,
    /gives No. 2 エマ 10 counted votes, but no payment of its price/,
  ],
  [
    'counts a purchase that was paid too little for',
    ({ paid }) => `update payments set amount = 50 where purchase_id = '${paid.id}'`,
    /gives No. 1 アリサ 10 counted votes, but no payment of its price/,
  ],
  [
    'keeps the votes of a refunded purchase',
    ({ refunded }) => `delete from voidings where purchase_id = '${refunded.id}'`,
    /\(status refunded\) should give No. 2 エマ 0 counted votes, but gives 10/,
  ],
  [
    'voids a vote off the record',
    ({ vote }) =>
      `insert into voidings (action, vote_id, turn, actor_name, reason, created_at) values ('void', ${vote.id}, 1, 'x', 'x', now())`,
    /Not in the ledger: vote \d+ \(void/,
  ],
  [
    'edits a tally',
    ({ period, b }) => `insert into entry_tallies values (${period.id}, ${b}, 99, 500, 0, 0)`,
    /The tally of No. 2 エマ \(free\) says 502, but the votes come to 2/,
  ],
  [
    'edits an hourly tally',
    () => `update hourly_tallies set hour = hour - interval '1 day'`,
    /The tally of No. 1 アリサ \(paid, 2026-04-09T03:00:00Z\) says 10, but the votes come to 0/,
  ],
  [
    'edits a daily tally',
    () => `update daily_tallies set day = day - 1`,
    /The tally of No. 2 エマ \(2026-04-09\) says 2, but the votes come to 0/,
  ],
  [
    'edits the places of supporters',
    ({ period, b }) => `insert into supporter_levels values (${period.id}, ${b}, 77, 0, 3)`,
    /The tally of No. 2 エマ \(supporters who gave 77\) says 3, but the votes come to 0/,
  ],
  [
    'edits a supporter’s tally',
    ({ vote }) => `update supporter_tallies set votes = 9 where user_id = ${vote.userId}`,
    /\(voter \d+\) says 9, but the votes come to 1/,
  ],
  [
    'withdraws a candidate off the record',
    ({ a }) => `update entries set withdrawn_at = now() where candidate_id = ${a}`,
    /withdrawal of No. 1 アリサ differs from the ledger/,
  ],
  [
    'moves the deadline off the record',
    () => `update voting_periods set ends_at = ends_at + interval '1 day'`,
    /ends at 2026-05-01T14:59:59Z, but the ledger says 2026-04-30T14:59:59Z/,
  ],
  [
    'invents a change of deadline',
    () =>
      `insert into deadline_changes (period_id, old_ends_at, new_ends_at, reason, created_at) select id, ends_at, ends_at, 'x', now() from voting_periods`,
    /The change of deadline to 2026-04-30T14:59:59Z differs/,
  ],
  [
    'keeps a vote from outside the period',
    ({ vote }) => `update votes set cast_at = '2026-05-02' where id = ${vote.id}`,
    /was cast outside the voting period/,
  ],
  [
    'sets a certified total without certifying',
    ({ b }) => `update entries set certified_votes = 900 where candidate_id = ${b}`,
    /certified total of No. 2 エマ is stored as 900 and signed as -/,
  ],
  [
    'edits a sealed entry',
    () => `update ledger_entries set salt = gen_random_uuid() where position = 4`,
    /Entries 0 to 11 are not what their checkpoint signed/,
  ],
  [
    'deletes a sealed entry',
    () => `delete from ledger_entries where position = 4`,
    /An entry is missing between 0 and 11/,
  ],
  [
    'backdates a checkpoint',
    () => `update ledger_checkpoints set signed_at = signed_at - interval '1 day'`,
    /checkpoint of size 12 has a bad signature/,
  ],
  [
    'deletes the checkpoints',
    () => `delete from ledger_checkpoints`,
    /no checkpoint covers it\n.*and 2 more of this kind/,
  ],
  [
    'forges a handover',
    () =>
      `insert into key_handovers (from_key, to_key, signature, created_at) select public_key, root, signature, now() from ledger_checkpoints`,
    /The handover to key [\w-]+ has a bad signature/,
  ],
]

const FRAUDS_AFTER_CERTIFICATION = [
  ['adds a vote', (it) => addVote(it), /Not in the ledger: vote \d+/],
  [
    'adds a vote with its tallies and ledger entry',
    (it) =>
      `set local session_replication_role = origin; alter table votes disable trigger votes_1_check; ${addVote(it)}; alter table votes enable trigger votes_1_check`,
    /^Period.*\n {2}An entry \(free, No. 2 エマ\) was added after certification$/,
  ],
  [
    'edits a certified total',
    ({ b }) => `update entries set certified_votes = 13 where candidate_id = ${b}`,
    /stored as 13 and signed as 2, and the ledger adds up to 2/,
  ],
  [
    'takes the certification back',
    () => `update voting_periods set certified_at = null`,
    /whether or when it was certified/,
  ],
]

async function assertCaught(assert, finding) {
  const { exitCode, stdout } = await runCommand('ledger:check')
  assert.equal(exitCode, 1)
  assert.match(stdout, finding)
}

test.group('ledger:check, against an operator with full SQL rights', () => {
  test('passes an honest contest, with entries still waiting and once certified', async ({
    assert,
  }) => {
    const { period, entries } = await honestContest()
    await castFreeVotes(entries[0])
    assert.containSubset(await runCommand('ledger:check'), {
      exitCode: 0,
      stdout: `Period ${period.id}: 12 sealed entries, everything agrees`,
    })

    await closeAndCertify(period)
    const { stdout } = await runCommand('ledger:check', '--json')
    assert.deepEqual(JSON.parse(stdout), [
      { period: period.id, entries: 14, differences: [], warnings: [] },
    ])
  })

  for (const [deed, sql, finding] of FRAUDS) {
    test(`catches one who ${deed}`, async ({ assert }) => {
      await tamper(sql(await honestContest()))
      await assertCaught(assert, finding)
    })
  }

  for (const [deed, sql, finding] of FRAUDS_AFTER_CERTIFICATION) {
    test(`catches one who ${deed} after certification`, async ({ assert }) => {
      const contest = await honestContest()
      await closeAndCertify(contest.period)
      await tamper(sql(contest))
      await assertCaught(assert, finding)
    })
  }

  test('catches one who spoils the stored tree', async ({ assert }) => {
    const { entries } = await createContest()
    await castInBulk(entries[0], 70)
    await Ledger.sealAll()
    await tamper('update ledger_nodes set hash = sha256(hash)')
    await assertCaught(assert, /The stored tree over entries 0 to 72 is wrong/)
  })

  test('runs daily, and reports to the dashboard with the lag of sealing', async ({ assert }) => {
    const { entries } = await honestContest()
    assert.deepEqual(await ledgerHealth(), {
      lastCheck: null,
      waiting: 0,
      lagSeconds: 0,
      isLagging: false,
    })

    await checkLedgers.run()
    await castFreeVotes(entries[0])
    await tamper(`update ledger_queue set queued_at = queued_at - interval '2 minutes'`)
    assert.containSubset(await ledgerHealth(), {
      lastCheck: { differences: 0 },
      waiting: 1,
      isLagging: true,
    })
  })
})

test.group('The recount script, against an operator who also holds the key', () => {
  /** Has the real sealer seal and sign the whole ledger anew, from the votes as they now stand. */
  function reseal(change) {
    return tamper(`
      ${change};
      insert into ledger_queue (period_id, kind, candidate_id, votes, at, details, receipt_code)
      select entry.period_id, entry.kind, coalesce(vote.candidate_id, entry.candidate_id), entry.votes,
        at, details::jsonb, coalesce(vote.receipt_code, purchase.receipt_code)
      from ledger_entries entry
      left join votes vote on receipt_hash(vote.receipt_code) = receipt
      left join purchases purchase on receipt_hash(purchase.receipt_code) = receipt
      order by position;
      delete from ledger_entries; delete from ledger_nodes; delete from ledger_checkpoints`)
  }

  test('history rewritten and re-signed is caught by an earlier checkpoint', async ({ assert }) => {
    const { period, entries, vote, b } = await honestContest()
    const checkpoint = await downloadCheckpoint(period)
    await castFreeVotes(entries[1])
    assert.include(
      (await recount(await downloadLedger(period), { checkpoint })).stdout,
      'Extends your checkpoint'
    )

    await reseal(`update votes set candidate_id = ${b} where id = ${vote.id}`)
    const rewritten = await downloadLedger(period)
    assert.equal((await recount(rewritten)).exitCode, 0, 'it is consistent in itself')
    const { exitCode, stderr } = await recount(rewritten, { checkpoint })
    assert.equal(exitCode, 1)
    assert.include(stderr, 'history differs from the saved checkpoint')
  })

  test('a checkpoint handed out with its size as {$self} vouches for nothing')
    .with(['text', 'a list'])
    .run(async ({ assert }, form) => {
      const { period, vote, b } = await honestContest()
      const saved = JSON.parse(await downloadCheckpoint(period))
      const size = form === 'text' ? `${saved.size}` : [saved.size]
      await reseal(`update votes set candidate_id = ${b} where id = ${vote.id}`)

      const checkpoint = JSON.stringify({ ...saved, size })
      const { exitCode, stderr } = await recount(await downloadLedger(period), { checkpoint })
      assert.equal(exitCode, 1)
      assert.include(stderr, 'impossible size')
    })

  test('history cut back to an older checkpoint is caught by a later one', async ({ assert }) => {
    const { period, entries } = await honestContest()
    const older = await downloadLedger(period)
    await castFreeVotes(entries[0])
    const { stderr } = await recount(older, { checkpoint: await downloadCheckpoint(period) })
    assert.include(stderr, 'shorter than the saved checkpoint')
  })

  const free = ({ b }) => ({ kind: 'free', candidate_id: b, votes: 1, receipt_code: 'FORGED' })
  const SIGNED_LIES = [
    ['a free vote worth many', (it) => ({ ...free(it), votes: 100 }), 'impossible votes'],
    [
      'a purchase of fewer than no votes',
      (it) => ({ ...free(it), kind: 'paid', votes: -5 }),
      'impossible votes',
    ],
    [
      'a vote after the deadline',
      (it) => ({ ...free(it), at: '2026-04-30T15:00:00Z' }),
      'dated after the deadline',
    ],
    [
      'a receipt counted twice',
      (it) => ({ ...free(it), receipt_code: it.refunded.receiptCode }),
      'counted twice',
    ],
    ['a vote for no one', (it) => ({ ...free(it), candidate_id: 0 }), 'names no listed candidate'],
    ['a voiding of no vote', (it) => ({ ...free(it), kind: 'void' }), 'matches no earlier vote'],
    [
      'a voiding charged to a rival',
      (it) => ({ ...free(it), kind: 'void', receipt_code: it.vote.receiptCode }),
      'matches no earlier vote',
    ],
    [
      'a reinstatement of a counted vote',
      (it) => ({
        ...free(it),
        kind: 'reinstate',
        candidate_id: it.a,
        receipt_code: it.vote.receiptCode,
      }),
      'matches no earlier vote',
    ],
    [
      'a second voiding',
      (it) => ({ ...free(it), kind: 'void', votes: 10, receipt_code: it.refunded.receiptCode }),
      'out of turn',
    ],
    [
      'the removal of a candidate with votes',
      ({ a }) => ({ kind: 'removal', candidate_id: a }),
      'although she has votes',
    ],
    [
      'a result that the entries do not add up to',
      ({ a, b }) => ({
        kind: 'result',
        details: {
          totals: [
            { candidate: a, votes: 1, rank: 2 },
            { candidate: b, votes: 2, rank: 1 },
          ],
        },
      }),
      'the certified result is wrong for アリサ',
    ],
  ]

  for (const [lie, entry, complaint] of SIGNED_LIES) {
    test(`refuses ${lie}, though properly signed`, async ({ assert }) => {
      const contest = await honestContest()
      await db.table('ledger_queue').insert({ period_id: contest.period.id, ...entry(contest) })
      const { exitCode, stderr } = await recount(await downloadLedger(contest.period))
      assert.equal(exitCode, 1)
      assert.include(stderr, complaint)
    })
  }

  test('refuses a vote sealed after the certified result', async ({ assert }) => {
    const contest = await honestContest()
    await closeAndCertify(contest.period)
    await db.table('ledger_queue').insert({ period_id: contest.period.id, ...free(contest) })
    const { stderr } = await recount(await downloadLedger(contest.period))
    assert.include(stderr, 'a "free" entry follows the certified result')
  })
})
