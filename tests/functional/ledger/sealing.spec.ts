import { setTimeout } from 'node:timers/promises'
import { test } from '@japa/runner'
import db from '@adonisjs/lucid/services/db'
import { EntryFactory } from '#database/factories/entry_factory'
import { PurchaseFactory } from '#database/factories/purchase_factory'
import { VotingPeriodFactory } from '#database/factories/voting_period_factory'
import sealLedgers from '#jobs/seal_ledgers'
import { ledgerDownload } from '#queries/ledger/ledger_download'
import PublicResults from '#queries/public_results'
import { checkLedger } from '#services/ledger/checking'
import Ledger from '#services/ledger/ledger'
import { BATCH_SIZE } from '#services/ledger/sealing'
import Rotation from '#services/periods/rotation'
import { at, travel, travelTo } from '#tests/support/clock'
import { castFreeVotes, createContest, TESTER } from '#tests/support/contest'
import { count, refusalOf, statementsOf } from '#tests/support/database'
import {
  castInBulk,
  downloadLedger,
  recordsOf,
  recount,
  sha256,
  voidVote,
} from '#tests/support/ledger'
import { createPurchase, movePurchase } from '#tests/support/payments'
import { needsRealServer } from '#tests/support/requirements'
import { MTH, PATH } from '#tests/support/rfc9162'

const act = { by: TESTER, reason: '本人の申し出\n"至急"' }
const entryLines = (ledger) => ledger.split('\n').filter((line) => line.includes('"salt"'))

test.group('Ledger entries', () => {
  test('a free vote holds its candidate, the hour and a hash of its receipt, and no more', async ({
    assert,
  }) => {
    const { period, entries } = await createContest()
    travelTo('2026-04-10T12:34:56.789')
    const [vote] = await castFreeVotes(entries[0])

    const [{ salt, ...entry }] = recordsOf(await downloadLedger(period), 'free')
    assert.match(salt, /^[\da-f]{32}$/)
    assert.deepEqual(entry, {
      type: 'free',
      candidate: vote.candidateId,
      votes: 1,
      at: '2026-04-10T03:00:00Z',
      receipt: sha256(vote.receiptCode).toString('hex'),
    })
  })

  test('a purchase is one entry once settled, and each turn of a dispute another', async ({
    assert,
  }) => {
    const { period, entries } = await createContest()
    await PurchaseFactory.merge({ entry: entries[0] }).with('buyer').create()
    const purchase = await createPurchase(entries[0], { votes: 50 })
    for (const status of ['disputed', 'succeeded', 'refunded']) await movePurchase(purchase, status)

    const receipt = sha256(purchase.receiptCode).toString('hex')
    const recorded = recordsOf(await downloadLedger(period)).filter((it) => it.receipt)
    assert.deepEqual(
      recorded.map((it) => [it.type, it.votes, it.receipt]),
      ['paid', 'void', 'reinstate', 'void'].map((type) => [type, 50, receipt])
    )
  })

  test('changes to the line-up and the deadline are entries, in the order they happened', async ({
    assert,
  }) => {
    const { period, entries } = await createContest(['アリサ'])
    const [entry] = entries
    await castFreeVotes(entry)
    await entry.withdraw(act)
    await entry.reinstate(act)
    await castFreeVotes(entry)
    await entry.merge({ number: 7 }).save()
    await entry.candidate.merge({ name: '𠮷田\u2028"アリサ"' }).save()
    await entry.candidate.merge({ motto: '一期一会' }).save()
    await (await EntryFactory.merge({ period }).with('candidate').create()).candidate.delete()
    await period.reschedule({ startsAt: period.startsAt, endsAt: at('2026-05-01T18:00') }, act)

    const ledger = await downloadLedger(period)
    assert.equal(
      entryLines(ledger)
        .map((line) => JSON.parse(line).type)
        .join(' '),
      'opening candidate free withdrawal return free candidate candidate candidate removal deadline'
    )
    assert.deepEqual(recordsOf(ledger, 'deadline')[0].details, {
      from: '2026-04-30T14:59:59Z',
      to: '2026-05-01T09:00:00Z',
      reason: act.reason,
    })
    const { ranking } = JSON.parse((await recount(ledger, { args: ['--json'] })).stdout)
    assert.containSubset(ranking, [{ rank: 1, number: 7, name: '𠮷田\u2028"アリサ"', votes: 2 }])
    assert.deepEqual((await checkLedger(period.id)).differences, [])
  })

  test('a ledger begins when its period becomes public, without the drafts before', async ({
    assert,
  }) => {
    const period = await VotingPeriodFactory.apply('draft').create()
    const enter = (name) =>
      EntryFactory.merge({ period })
        .with('candidate', 1, (her) => her.merge({ name }))
        .create()
    await (await enter('未発表')).delete()
    await enter('アリサ')
    await (await enter('エマ')).withdraw(act)
    assert.equal(await Ledger.sealAll(), 0)

    await new Rotation(period, { carry: 'none', by: TESTER }).run()
    const ledger = await downloadLedger(period)
    assert.notInclude(ledger, '未発表')
    assert.lengthOf(recordsOf(ledger, 'candidate'), 2)
    assert.lengthOf(recordsOf(ledger, 'withdrawal'), 1)
    assert.deepEqual((await checkLedger(period.id)).differences, [])
  })

  test('a vote that is rolled back leaves no entry', async ({ assert }) => {
    const { period, entries } = await createContest()
    const trx = await db.transaction()
    await castInBulk(entries[0], 3, trx)
    await trx.rollback()
    assert.isEmpty(recordsOf(await downloadLedger(period), 'free'))
  })

  test('votes sealed together do not keep the order in which they were cast', async ({
    assert,
  }) => {
    const { period, entries } = await createContest()
    await castInBulk(entries[0], 40)
    await castInBulk(entries[1], 40)
    const order = recordsOf(await downloadLedger(period), 'free').map((it) => it.candidate)
    assert.notDeepEqual(
      order,
      order.toSorted((a, b) => a - b)
    )
  })

  test('what is sealed can be neither changed nor deleted', async ({ assert }) => {
    await createContest()
    await Ledger.sealAll()
    for (const table of ['ledger_entries', 'ledger_nodes', 'ledger_checkpoints']) {
      assert.equal(await refusalOf(`delete from ${table}`), `${table}_append_only`)
      assert.equal(await refusalOf(`update ${table} set period_id = 0`), `${table}_append_only`)
    }
  })
})

test.group('Sealing', () => {
  test('stored roots and proofs are those of RFC 9162 over the published lines', async ({
    assert,
  }) => {
    const { period, entries } = await createContest()
    const ledger = await Ledger.of(period.id)
    for (const votes of [1, 59, 1, 1, 63, 170]) {
      await castInBulk(entries[0], votes)
      await sealLedgers.run()
    }

    const lines = entryLines(await downloadLedger(period))
    const checkpoints = await ledger.checkpoints().orderBy('size')
    assert.deepEqual(
      checkpoints.map(({ size }) => size),
      [4, 63, 64, 65, 128, 298]
    )
    for (const { size, root } of checkpoints) {
      const sealed = lines.slice(0, size)
      assert.equal(root, MTH(sealed).toString('hex'))
      for (const index of [0, 3, 63, 64, 127, 255, 256, size - 1].filter((it) => it < size)) {
        assert.deepEqual(
          await ledger.pathOf(index, size),
          PATH(index, sealed),
          `${index} of ${size}`
        )
      }
    }
  })

  test('a backlog is sealed in batches, and downloads whole', async ({ assert }) => {
    const { period, entries } = await createContest()
    await castInBulk(entries[0], BATCH_SIZE + 100)

    const { stdout } = await recount(await downloadLedger(period), { args: ['--json'] })
    assert.equal(JSON.parse(stdout).ranking[0].votes, BATCH_SIZE + 100)
    assert.equal(await count('ledger_checkpoints'), 2)
    assert.deepEqual((await checkLedger(period.id)).differences, [])
  })

  test('a download holds no connection while its reader dawdles, and ends where it began', async ({
    assert,
  }) => {
    const { period, entries } = await createContest()
    await castInBulk(entries[0], 600)
    await Ledger.sealAll()

    let text = ''
    for await (const piece of ledgerDownload(await PublicResults.ofPeriodOrFail(period.id))) {
      assert.equal(db.connection().getWriteClient().client.pool.numUsed(), 0)
      text += piece
      await castFreeVotes(entries[1])
      await Ledger.sealAll()
    }
    const { ranking } = JSON.parse((await recount(text, { args: ['--json'] })).stdout)
    assert.deepEqual(
      ranking.map(({ votes }) => votes),
      [600, 0]
    )
  })

  test('with nothing waiting it is one query and signs nothing', async ({ assert }) => {
    await createContest()
    await sealLedgers.run()
    assert.lengthOf(await statementsOf(() => sealLedgers.run()), 1)
    assert.equal(await count('ledger_checkpoints'), 1)
  })

  test('the download keeps one checkpoint an hour and the latest', async ({ assert }) => {
    const { period, entries } = await createContest()
    for (let round = 0; round < 6; round++) {
      await castFreeVotes(entries[0])
      await Ledger.sealAll()
      travel({ minutes: 20 })
    }
    assert.deepEqual(
      recordsOf(await downloadLedger(period), 'checkpoint').map(({ time }) => time.slice(11, 16)),
      ['03:00', '04:00', '04:40']
    )
  })
})

test.group('Sealing under concurrency', (group) => {
  group.tap(needsRealServer)

  test('a transaction that commits after later ones were sealed is sealed too', async ({
    assert,
  }) => {
    const { period, entries } = await createContest()
    const slow = await db.transaction()
    await castInBulk(entries[0], 1, slow)
    await castFreeVotes(entries[1])
    const early = recordsOf(await downloadLedger(period), 'free')
    await slow.commit()

    assert.lengthOf(early, 1)
    assert.deepEqual(
      recordsOf(await downloadLedger(period), 'free').map(({ candidate }) => candidate),
      [entries[1].candidateId, entries[0].candidateId]
    )
  })

  test('a candidate renamed while she is being renumbered ends up with both', async ({
    assert,
  }) => {
    const { period, entries } = await createContest()
    const renumbering = await db.transaction()
    await entries[0].useTransaction(renumbering).merge({ number: 9 }).save()
    const renaming = entries[0].candidate.merge({ name: '山田アリサ' }).save()
    await Promise.race([renaming, setTimeout(200)])
    await renumbering.commit()
    await renaming

    const listed = recordsOf(await downloadLedger(period), 'candidate').at(-1)
    assert.deepEqual(listed.details, { number: 9, name: '山田アリサ' })
  })

  test('a vote does not wait for a sealing under way', async ({ assert }) => {
    const { period, entries } = await createContest()
    const trx = await db.transaction()
    await (await Ledger.of(period.id, trx)).seal()
    assert.lengthOf(await castFreeVotes(entries[0]).finally(() => trx.commit()), 1)
    assert.equal(await Ledger.sealAll(), 1)
  })

  test('while votes arrive, three sealers seal each once and the check raises no alarm', async ({
    assert,
  }) => {
    const { period, entries } = await createContest()
    let isVoting = true
    const repeat = async (work) => {
      const outcomes = []
      while (isVoting) outcomes.push(await work())
      return outcomes
    }
    const vote = async (entry) => {
      for (let round = 0; round < 15; round++) {
        const [first] = await castFreeVotes(entry, 3)
        await voidVote(first)
        await createPurchase(entry, { status: round % 2 ? 'refunded' : 'succeeded' })
      }
    }
    const [checks] = await Promise.all([
      repeat(() => checkLedger(period.id)),
      Promise.all(entries.map(vote)).finally(() => (isVoting = false)),
      ...[1, 2, 3].map(() => repeat(() => Ledger.sealAll())),
    ])

    assert.deepEqual(
      checks.flatMap(({ differences }) => differences),
      []
    )
    const ledger = await downloadLedger(period)
    assert.lengthOf(recordsOf(ledger, 'free'), 90)
    const { ranking } = JSON.parse((await recount(ledger, { args: ['--json'] })).stdout)
    assert.deepEqual(
      ranking.map(({ votes }) => votes),
      [110, 110]
    )
  })
})
