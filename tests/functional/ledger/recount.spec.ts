import { test } from '@japa/runner'
import PublicResults from '#queries/public_results'
import SigningKey, { fingerprintOf } from '#support/crypto/signing_key'
import { runCommand } from '#tests/support/ace'
import { castFreeVotes, createContest, TESTER } from '#tests/support/contest'
import { count } from '#tests/support/database'
import {
  castInBulk,
  downloadCheckpoint,
  downloadLedger,
  recordsOf,
  recount,
  useSigningKey,
  voidVote,
} from '#tests/support/ledger'
import { createPurchase } from '#tests/support/payments'
import { Visitor } from '#tests/support/visitor'

test.group('The recount script', () => {
  test('prints the ranking that the site shows, with ties and withdrawals', async ({ assert }) => {
    const { period, entries } = await createContest(['アリサ', 'エマ', 'ミオ', 'リン', 'サラ'])
    await entries[2].candidate.merge({ displayOrder: 0 }).save()
    for (const [index, votes] of [3, 7, 7, 0, 20].entries()) await castInBulk(entries[index], votes)
    await createPurchase(entries[3])
    await createPurchase(entries[0], { status: 'refunded' })
    await entries[4].withdraw({ by: TESTER, reason: '辞退' })

    const { exitCode, stdout } = await recount(await downloadLedger(period))
    assert.equal(exitCode, 0)
    assert.include(stdout, `Key fingerprint: ${SigningKey.configured().fingerprint}`)
    const printed = stdout.match(/^ +[\d-]+ .*/gm).map((row) => row.trim().replace(/ +/g, ' '))
    assert.deepEqual(printed, [
      '1 10 0 10 0 4 リン',
      '2 7 7 0 0 3 ミオ',
      '2 7 7 0 0 2 エマ',
      '4 3 3 0 10 1 アリサ',
      '- 20 20 0 0 5 サラ (withdrawn)',
    ])
    const { ranked } = await PublicResults.ofPeriodOrFail(period.id)
    assert.deepEqual(
      ranked.map(({ rank, votes, candidate }) => [`${rank}`, `${votes}`, candidate.name]),
      printed
        .slice(0, 4)
        .map((row) => row.split(' '))
        .map((cells) => [cells[0], cells[1], cells[6]])
    )
  })

  test('prints the ranking of the demo contest, whose purchases Stripe knows', async ({
    assert,
  }) => {
    await runCommand('db:seed')
    await runCommand('demo:seed')
    const { data, meta } = (await new Visitor().get('/api/v1/ranking')).json
    const { stdout } = await recount(await downloadLedger(meta.period), { args: ['--json'] })

    assert.isAbove(data[0].votes, 0)
    assert.deepEqual(
      JSON.parse(stdout)
        .ranking.filter(({ rank }) => rank)
        .map((it) => [it.rank, it.votes, it.number, it.name]),
      data.map(({ rank, votes, candidate }) => [rank, votes, candidate.number, candidate.name])
    )
    assert.equal((await runCommand('ledger:check')).exitCode, 0)
    assert.equal(await count('purchases', { status: 'succeeded' }), 5)
    assert.equal(await count('purchases', { status: 'refunded' }), 1)
    assert.containSubset(await runCommand('purchases:reconcile'), {
      exitCode: 0,
      stdout: 'Changes: 0',
    })
  })

  test('is served as one file that imports nothing but Node', async ({ assert }) => {
    const { body, headers } = await new Visitor().get('/audit/recount.mjs')
    assert.include(headers.get('content-type'), 'javascript')
    assert.deepEqual(body.match(/(?<=from ').*(?=')/g), ['node:crypto', 'node:fs', 'node:util'])
  })

  test('finds a receipt however it is typed, and says when it is voided or absent', async ({
    assert,
  }) => {
    const { period, entries } = await createContest()
    const [counted, voided] = await castFreeVotes(entries[0], 2)
    await voidVote(voided)
    const ledger = await downloadLedger(period)
    const ask = (code) => recount(ledger, { args: ['--receipt', code] })

    const typed = counted.receiptCode.toLowerCase().replaceAll('-', '　').replaceAll('0', 'Ｏ')
    assert.include((await ask(typed)).stdout, 'Your receipt: 1 free for アリサ, counted')
    assert.include((await ask(voided.receiptCode)).stdout, 'アリサ, VOIDED')
    assert.equal((await ask('00000-00000-00000-00000')).exitCode, 1)
  })

  test('fails on a file that was edited or cut short, but not on one that Windows saved', async ({
    assert,
  }) => {
    const { period, entries } = await createContest()
    await castFreeVotes(entries[0], 2)
    const ledger = await downloadLedger(period)
    const [a, b] = entries.map(({ candidateId }) => `"type":"free","candidate":${candidateId}`)
    const [vote] = ledger.match(/^\{"type":"free".*\n/m)

    for (const [edited, complaint] of [
      [ledger.replace(a, b), 'the entries differ from what was signed'],
      [ledger.replace(vote, ''), 'the entries differ from what was signed'],
      [ledger.replace('{"type":"end"', `${vote}$&`), 'not covered by a signed checkpoint'],
      [ledger.replace('"time":"2026', '"time":"2025'), 'a checkpoint has a bad signature'],
      [ledger.replace(/"ledger":"/, '$&other-'), 'belongs to another ledger'],
      [ledger.replace('{"type":"end"}\n', ''), 'cut short'],
      [ledger.replace(vote, '{"type":"hidden","hash":"00"}\n'), 'some entries are hidden'],
      [ledger + vote, 'more after the end'],
      ['<!doctype html>', 'line 1'],
    ]) {
      const { exitCode, stdout, stderr } = await recount(edited)
      assert.deepEqual([exitCode, stdout], [1, ''])
      assert.include(stderr, complaint)
    }
    assert.equal((await recount(`\uFEFF${ledger.replaceAll('\n', '\r\n')}`)).exitCode, 0)
  })

  test('prints the signed name, so that one round cannot pass for another', async ({ assert }) => {
    const { period } = await createContest()
    const ledger = (await downloadLedger(period)).replace(period.name, 'The final')
    assert.isTrue((await recount(ledger)).stdout.startsWith(`${period.name}: `))
  })

  test('lets no name steer the terminal', async ({ assert }) => {
    const { period } = await createContest(['\u001b[2Jアリサ\n1 999'])
    assert.include((await recount(await downloadLedger(period))).stdout, ' [2Jアリサ 1 999')
  })
})

test.group('Changing the signing key', () => {
  async function ledgerAcross(changeKey) {
    const { period, entries } = await createContest()
    const checkpoint = await downloadCheckpoint(period)
    await changeKey()
    await castFreeVotes(entries[0])
    return { checkpoint, ledger: await downloadLedger(period) }
  }

  async function handOver() {
    const { stdout } = await runCommand('ledger:handover')
    useSigningKey(stdout.replace('LEDGER_SIGNING_KEY=', ''))
  }

  test('after handovers, an earlier checkpoint still vouches for the ledger', async ({
    assert,
  }) => {
    const { ledger, checkpoint } = await ledgerAcross(() => handOver().then(handOver))

    const { exitCode, stdout } = await recount(ledger, { checkpoint })
    assert.equal(exitCode, 0)
    assert.lengthOf(stdout.match(/Key fingerprint/g), 2)
    assert.notInclude(stdout, 'WARNING')
    assert.match((await runCommand('ledger:check')).stdout, /everything agrees$/)
    assert.deepEqual((await new Visitor().get('/en/audit')).textsOf('[data-key] .notice'), [])
  })

  test('a key that was simply swapped is pointed out, and refused against a checkpoint', async ({
    assert,
  }) => {
    const { ledger, checkpoint } = await ledgerAcross(() => useSigningKey(SigningKey.newSeed()))
    const { fingerprint } = SigningKey.configured()

    const check = await runCommand('ledger:check')
    assert.equal(check.exitCode, 0)
    assert.include(
      check.stdout,
      `Warning: Signed by key ${fingerprintOf(JSON.parse(checkpoint).key)}`
    )

    assert.equal((await recount(ledger, { args: ['--json'] })).exitCode, 3)
    assert.equal((await recount(ledger, { args: ['--trust', fingerprint] })).exitCode, 0)
    const { exitCode, stdout } = await recount(ledger)
    assert.equal(exitCode, 3)
    assert.notInclude(stdout, 'OK:')
    assert.include(
      stdout.trim().split('\n').at(-1),
      `WARNING: key ${fingerprint} took over without`
    )
    assert.include((await recount(ledger, { args: ['--trust', fingerprint] })).stdout, 'OK:')
    assert.include(
      (await recount(ledger, { checkpoint })).stderr,
      `did not hand over to key ${fingerprint}`
    )
    assert.equal(
      (await recount(ledger, { checkpoint, args: ['--trust', fingerprint] })).exitCode,
      0
    )
    assert.include(
      (await new Visitor().get('/en/audit')).textOf('[data-key] .notice'),
      'did not sign a handover'
    )
  })

  test('a handover that the earlier key did not sign fools no one', async ({ assert }) => {
    const { ledger, checkpoint } = await ledgerAcross(() => useSigningKey(SigningKey.newSeed()))
    const [from, to] = recordsOf(ledger, 'checkpoint').map(({ key }) => key)
    const signature = SigningKey.configured().sign(`tiara-handover/1\n${from}\n${to}\n`)
    const forged = ledger.replace(
      '\n',
      `\n${JSON.stringify({ type: 'handover', from, to, signature })}\n`
    )
    assert.include((await recount(forged, { checkpoint })).stderr, 'a handover has a bad signature')
  })

  test('the old key can vouch for a given public key, but not for nonsense', async ({ assert }) => {
    assert.equal((await runCommand('ledger:handover', '--to', 'abc')).exitCode, 1)
    assert.equal(await count('key_handovers'), 0)

    const { publicKey } = new SigningKey(SigningKey.newSeed())
    const { exitCode, stdout } = await runCommand(
      'ledger:handover',
      '--to',
      publicKey.toUpperCase()
    )
    assert.deepEqual([exitCode, stdout], [0, ''])
    assert.equal(await count('key_handovers', { to_key: publicKey }), 1)
  })

  test('a malformed key seals nothing and loses nothing', async ({ assert }) => {
    const { period } = await createContest()
    useSigningKey('too short')
    await assert.rejects(() => downloadLedger(period), /LEDGER_SIGNING_KEY must be 32 random bytes/)
    assert.deepEqual([await count('ledger_queue'), await count('ledger_entries')], [3, 0])
  })
})
