import { test } from '@japa/runner'
import { UserFactory } from '#database/factories/user_factory'
import { VotingPeriodFactory } from '#database/factories/voting_period_factory'
import Ledger from '#services/ledger/ledger'
import SigningKey from '#support/crypto/signing_key'
import { castFreeVotes, createContest, TESTER } from '#tests/support/contest'
import {
  castInBulk,
  closeAndCertify,
  downloadCheckpoint,
  downloadLedger,
  recordsOf,
  recount,
  voidVote,
} from '#tests/support/ledger'
import { createPurchase, movePurchase } from '#tests/support/payments'
import { Visitor } from '#tests/support/visitor'

const get = (path) => new Visitor().get(path)
const receiptOf = ({ receiptCode }) => get(`/en/receipts/${receiptCode}`)

test.group('Receipts', () => {
  test('a vote waits, is counted, is voided with its reason, and is counted again', async ({
    assert,
  }) => {
    const { entries } = await createContest()
    const [vote] = await castFreeVotes(entries[0])
    assert.equal((await receiptOf(vote)).textOf('h1'), 'Waiting to be sealed')
    assert.equal((await get(`/receipts/${vote.receiptCode}/proof.json`)).status, 404)

    await Ledger.sealAll()
    const page = await receiptOf(vote)
    assert.equal(page.textOf('h1'), 'Your vote is counted')
    assert.include(page.text, 'No. 1 アリサ')
    assert.notInclude(page.body, 'Fictional Voter')
    assert.equal(page.$('meta[name=robots]').attr('content'), 'noindex')

    await voidVote(vote, 'void', '<b>Organised</b> {voting}')
    assert.include(
      (await receiptOf(vote)).textOf('[data-state=voided]'),
      '<b>Organised</b> {voting}'
    )
    await voidVote(vote, 'reinstate')
    await Ledger.sealAll()
    assert.equal((await receiptOf(vote)).textOf('h1'), 'Your vote is counted')
  })

  test('a purchase says in plain words what its status means', async ({ assert }) => {
    const { entries } = await createContest()
    for (const [status, words] of Object.entries({
      processing: 'Waiting for the payment',
      succeeded: 'Your vote is counted',
      failed: 'This purchase cast no votes',
      refund_due: 'This purchase cast no votes',
      refunded: 'The reason: The purchase was cancelled for a refund.',
      disputed: 'The reason: The payment was disputed',
    })) {
      const purchase = await createPurchase(entries[0], { status })
      await Ledger.sealAll()
      assert.include((await receiptOf(purchase)).textOf('[data-state]'), words, status)
    }
  })

  test('a code is found as people type it, in the form or the address', async ({ assert }) => {
    const { entries } = await createContest()
    const [{ receiptCode }] = await castFreeVotes(entries[0])
    const wide = receiptCode
      .toLowerCase()
      .replace(/[!-~]/g, (it) => String.fromCharCode(it.charCodeAt(0) + 0xfee0))

    const visitor = new Visitor()
    await visitor.get('/en/audit')
    assert.equal(
      (await visitor.submit('[name=code]', { code: ` ${wide} ` })).path,
      `/en/receipts/${receiptCode}`
    )
    assert.include((await get(`/receipts/${wide}`)).text, receiptCode)
  })

  test('a wrong code is a 404 that says why and keeps what was typed', async ({ assert }) => {
    for (const [path, typed, words] of [
      [
        '/receipts/00000-00000-00000-00000',
        '00000-00000-00000-00000',
        'No vote or purchase has this code',
      ],
      ['/receipts?code=%22%3E1', '">1', 'not a receipt code'],
      ['/receipts/a%20b', 'a b', 'not a receipt code'],
    ]) {
      const page = await get(`/en${path}`)
      assert.deepEqual([page.status, page.$('[name=code]').val()], [404, typed])
      assert.include(page.text, words)
    }
    assert.equal((await get('/receipts?code[a]=1')).status, 200)
    assert.equal((await get('/receipts/%00/proof.json')).status, 404)
  })

  test('the proof satisfies the script, and an altered one does not', async ({ assert }) => {
    const { period, entries } = await createContest()
    const purchase = await createPurchase(entries[1])
    await castInBulk(entries[0], 150)
    await Ledger.sealAll()
    const link = (await receiptOf(purchase)).$('a[download]').attr('href')
    const { body: proof, headers } = await get(link)
    assert.equal(headers.get('x-robots-tag'), 'noindex')

    await castFreeVotes(entries[0])
    const ledger = await downloadLedger(period)
    assert.include((await recount(ledger, { proof })).stdout, '10 paid for エマ, counted')
    const altered = proof.replace('\\"votes\\":10', '\\"votes\\":11')
    assert.include((await recount(ledger, { proof: altered })).stderr, 'does not lead to its root')
  })
})

test.group('The audit page', () => {
  test('shows totals, changes of deadline, the key and checkpoints, and its links work', async ({
    assert,
  }) => {
    const { period, entries } = await createContest()
    const [voided] = await castFreeVotes(entries[1], 3)
    await voidVote(voided)
    await createPurchase(entries[1])
    await period.close({ by: TESTER, reason: '台風のため' })
    const { root } = JSON.parse(await downloadCheckpoint(period))

    const page = await get('/en/audit')
    assert.deepEqual(page.textsOf('#totals tbody tr'), [
      'No. 2 エマ 2 10 12 1',
      'No. 1 アリサ 0 0 0 0',
    ])
    assert.include(page.textOf('#deadlines'), '台風のため')
    for (const shown of [root, SigningKey.configured().publicKey]) assert.include(page.text, shown)
    const links = page
      .$('a[download]')
      .toArray()
      .map(({ attribs }) => attribs.href)
    assert.lengthOf(links, 3)
    for (const link of links) assert.equal((await get(link)).status, 200, link)
  })

  test('serves past periods, and a signed-in voter, with no period active', async ({ assert }) => {
    const { period } = await createContest(['アリサ'], { isActive: false })
    const visitor = Visitor.as(await UserFactory.create())
    const link = (await visitor.get('/audit')).$(`a[href="/periods/${period.id}/audit"]`)
    assert.include((await visitor.get(link.attr('href'))).textOf('#totals'), 'アリサ')
  })

  test('knows nothing of a period that is not public', async ({ assert }) => {
    const { id } = await VotingPeriodFactory.apply('draft').create()
    for (const name of ['audit', 'certificate', 'checkpoint.json', 'ledger.jsonl']) {
      assert.equal((await get(`/periods/${id}/${name}`)).status, 404, name)
    }
  })
})

test.group('While totals are hidden', () => {
  for (const resultsVisibility of ['hidden', 'ranks']) {
    test(`nothing gives one away (${resultsVisibility}), yet a receipt can be checked`, async ({
      assert,
    }) => {
      const { period, entries } = await createContest(['アリサ', 'エマ'], { resultsVisibility })
      const [vote] = await castFreeVotes(entries[0])
      await createPurchase(entries[1], { votes: 777 })
      const amended = await createPurchase(entries[1], { votes: 111 })
      await closeAndCertify(period)
      await movePurchase(amended, 'refunded')

      const ledger = await downloadLedger(period)
      const proof = (await get(`/receipts/${vote.receiptCode}/proof.json`)).body
      assert.deepEqual(
        [...new Set(recordsOf(ledger).map(({ type }) => type))],
        ['ledger', 'hidden', 'checkpoint', 'end']
      )
      assert.deepEqual(Object.keys(recordsOf(ledger, 'hidden')[0]), ['type', 'hash'])

      const certificate = await get(`/periods/${period.id}/certificate`)
      for (const page of [await get('/audit'), certificate, await receiptOf(vote)]) {
        assert.equal(page.status, 200)
        assert.notMatch(page.text, /(?<![\w/-])(777|888|111)(?![\w-])/, page.path)
      }
      assert.deepEqual(
        certificate.textsOf('[data-result] tbody tr'),
        resultsVisibility === 'ranks' ? ['1 No.2 エマ', '2 No.1 アリサ'] : []
      )

      const whileHidden = await recount(ledger, { proof })
      assert.match(whileHidden.stdout, /Your receipt: 1 free .* sealed\n\nResults are hidden/)

      await period.merge({ resultsVisibility: 'full' }).save()
      const revealed = await recount(await downloadLedger(period), { proof })
      assert.match(revealed.stdout, /Extends your checkpoint[^]* 888 .*エマ \(amended by -111\)/)
    })
  }
})
