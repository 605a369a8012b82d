import { test } from '@japa/runner'
import db from '@adonisjs/lucid/services/db'
import i18nManager from '@adonisjs/i18n/services/main'
import Papa from 'papaparse'
import { PurchaseFactory } from '#database/factories/purchase_factory'
import { purchasesSheet } from '#queries/admin/exports/purchases_sheet'
import { votesSheet } from '#queries/admin/exports/votes_sheet'
import Secrecy from '#queries/admin/secrecy'
import { travelTo } from '#tests/support/clock'
import { castFreeVotes, createContest, TESTER } from '#tests/support/contest'
import { rows } from '#tests/support/database'
import { closeAndCertify } from '#tests/support/ledger'
import {
  createPurchase,
  createStrayPayment,
  movePurchase,
  reportPayment,
} from '#tests/support/payments'
import { staffVisitor } from '#tests/support/staff'

async function download(staff, path) {
  const { body } = await staff.get(`/en/admin/exports/${path}`)
  return Papa.parse(body, { header: true, skipEmptyLines: true }).data
}

const sum = (lines, column) => lines.reduce((total, line) => total + Number(line[column]), 0)

test.group('Exports', () => {
  test('results share ranks, keep every character, and run no formula', async ({ assert }) => {
    const names = ['=HYPERLINK("x")', '𠮷田, "花子"🌸', '김민지', '@エマ', '辞退']
    const { entries } = await createContest(names, { resultsVisibility: 'hidden' })
    for (const [index, votes] of [10, 7, 7, 3, 99].entries())
      await createPurchase(entries[index], { votes })
    await entries[4].withdraw({ by: TESTER, reason: '辞退' })
    const auditor = await staffVisitor('auditor')

    const file = await auditor.get('/admin/exports/results')
    assert.match(file.body, /^\uFEFF投票期間,順位,.*\r\n/)
    assert.equal(
      file.headers.get('content-disposition'),
      'attachment; filename="results-20260410-1200.csv"'
    )
    assert.deepEqual(
      (await download(auditor, 'results')).map((line) => [
        line.Rank,
        line.Candidate,
        line['Total votes'],
      ]),
      [
        ['1', `'${names[0]}`, '10'],
        ['2', names[1], '7'],
        ['2', names[2], '7'],
        ['4', "'@エマ", '3'],
        ['', '辞退', '99'],
      ]
    )
  })

  test('purchases, days, candidates and the page agree to the yen', async ({ assert }) => {
    const {
      period,
      entries: [alisa, emma],
    } = await createContest()
    const paidAs = async (entry, facts) =>
      reportPayment(await PurchaseFactory.merge({ entry }).with('buyer').create(), facts)
    travelTo('2026-04-10T23:59:59')
    for (const entry of [alisa, alisa, emma]) await createPurchase(entry)
    await createPurchase(emma, { status: 'refunded' })
    travelTo('2026-04-11T00:00:00')
    await paidAs(alisa, { refundStatus: 'succeeded', refundedAmount: 300 })
    await paidAs(alisa, { chargeback: 'lost', lostAmount: 1000 })
    await paidAs(emma, { chargeback: 'open' })
    await paidAs(emma, { amount: 999 })
    await paidAs(emma, { currency: 'usd' })
    await createPurchase(emma, { status: 'failed' })
    await createPurchase(emma, { priceYen: 0 })
    await createStrayPayment(500)

    const expected = {
      'Paid': 8499,
      'Refunded': 1300,
      'Lost to chargebacks': 1000,
      'In dispute': 1000,
      'Held without votes': 2199,
      'Sales with tax': 3000,
      'Tax': 270,
      'Sales before tax': 2730,
    }
    const owner = await staffVisitor()
    for (const name of ['purchases', 'sales-by-day', 'sales-by-candidate']) {
      const lines = await download(owner, name)
      const totals = Object.keys(expected).map((column) => [column, sum(lines, column)])
      assert.deepEqual(Object.fromEntries(totals), expected, name)
      assert.equal(sum(await download(owner, `${name}?period=${period.id}`), 'Paid'), 7999, name)
    }
    const days = await download(owner, 'sales-by-day')
    assert.deepEqual(
      days.map(({ Day, Paid }) => [Day, Paid]),
      [
        ['2026-04-10', '4000'],
        ['2026-04-11', '4499'],
      ]
    )
    const page = await owner.get('/admin/exports')
    assert.deepEqual(page.textsOf('[data-figure]'), [
      '¥8,499',
      '−¥1,300',
      '¥0',
      '−¥1,000',
      '¥0',
      '−¥1,000',
      '−¥2,199',
      '¥3,000',
      '−¥270',
      '¥2,730',
    ])
  })

  test('every vote is listed once over several batches, with no receipt code or name', async ({
    assert,
  }) => {
    const { entries } = await createContest()
    const [free] = await castFreeVotes(entries[0])
    await createPurchase(entries[0], { votes: 4100 })
    await createPurchase(entries[1], { status: 'refunded' })
    const lines = await download(await staffVisitor(), 'votes')

    assert.equal(new Set(lines.map((line) => line['Vote id'])).size, 4111)
    assert.deepEqual([lines.length, sum(lines, 'Counted')], [4111, 4101])
    assert.containSubset(lines[0], {
      'Kind': 'Free',
      'Cast at': '2026-04-10 12:00:00',
      'Candidate': 'アリサ',
    })
    assert.notMatch(JSON.stringify(lines[0]), new RegExp(`${free.receiptCode}|Fictional`))
  })

  test('parts of the votes meet without a gap or an overlap', async ({ assert, cleanup }) => {
    const sequence = `pg_get_serial_sequence('votes', 'id')`
    const [{ before }] = await rows(`select nextval(${sequence}) as before`)
    cleanup(() => rows(`select setval(${sequence}, ?)`, [before]))
    await rows(`select setval(${sequence}, 999997)`)
    const { entries } = await createContest()
    await createPurchase(entries[0], { votes: 5 })
    const owner = await staffVisitor()
    const idsIn = async (part) =>
      (await download(owner, `votes?part=${part}`)).map((line) => +line['Vote id'])

    assert.deepEqual(await idsIn(1), [999_998, 999_999, 1_000_000])
    assert.deepEqual(await idsIn(2), [1_000_001, 1_000_002])
  })

  test('purchases made in one instant, or microseconds apart, are each listed once', async ({
    assert,
  }) => {
    const { entries } = await createContest()
    const { id } = await PurchaseFactory.merge({ entry: entries[0] }).with('buyer').create()
    await rows(
      `insert into purchases select (jsonb_populate_record(purchases, jsonb_build_object(
         'id', gen_random_uuid(), 'receipt_code', n, 'created_at', created_at + n % 3 * interval '1 microsecond'
       ))).* from purchases, generate_series(1, 1100) n where id = ?`,
      [id]
    )
    const ids = (await download(await staffVisitor(), 'purchases')).map(
      (line) => line['Purchase id']
    )
    assert.deepEqual([ids.length, new Set(ids).size], [1101, 1101])
  })

  test('a reader who pauses holds no connection', async ({ assert }) => {
    const { entries } = await createContest()
    for (const entry of entries) await createPurchase(entry)
    for (const sheet of [votesSheet, purchasesSheet]) {
      const lines = sheet.rows({ secrecy: Secrecy.none, i18n: i18nManager.locale('en') })
      assert.isFalse((await lines.next()).done)
      assert.equal(db.connection().getWriteClient().client.pool.numUsed(), 0)
    }
  })

  test('a range of dates takes whole days, by the time of payment', async ({ assert }) => {
    const { entries } = await createContest()
    travelTo('2026-04-10T23:59:59')
    await createPurchase(entries[0], { votes: 1, priceYen: 100 })
    const overnight = await createPurchase(entries[0], { status: 'processing' })
    travelTo('2026-04-11T00:00:00')
    await reportPayment(overnight)
    travelTo('2026-04-11T23:59:59.900')
    await createPurchase(entries[1], { votes: 2, priceYen: 200 })
    await createPurchase(entries[1], { status: 'failed' })
    travelTo('2026-04-12T00:00:00')
    await createStrayPayment(500)

    const owner = await staffVisitor()
    const range = '?from=2026/4/11&to=2026-04-11'
    for (const name of ['purchases', 'sales-by-day', 'sales-by-candidate']) {
      assert.equal(sum(await download(owner, name + range), 'Paid'), 1200, name)
    }
    assert.equal(sum(await download(owner, `journal${range}`), 'Amount'), 1200)
    assert.lengthOf(await download(owner, `purchases${range}`), 3)
    assert.lengthOf(await download(owner, `votes${range}`), 12)
    assert.lengthOf(await download(owner, `results${range}`), 2)
    assert.isEmpty(await download(owner, 'results?from=2026-05-01'))
    const page = await owner.get(`/admin/exports${range}`)
    assert.equal(page.textOf('[data-figure=paid]'), '¥1,200')
    assert.include(page.$('a[download]').attr('href'), 'to=2026-04-11')
  })

  test('results add up after a refund in a certified period', async ({ assert }) => {
    const { period, entries } = await createContest()
    await castFreeVotes(entries[0], 2)
    await createPurchase(entries[0])
    const purchase = await createPurchase(entries[0], { votes: 70 })
    await closeAndCertify(period)
    await movePurchase(purchase, 'refunded')

    const owner = await staffVisitor()
    assert.containSubset((await download(owner, 'results'))[0], {
      'Total votes': '12',
      'Free votes': '2',
      'Paid votes': '10',
      'Certified votes': '82',
      'Change since certification': '-70',
    })
    assert.include((await owner.get('/en/admin')).textsOf('.office__stats .small'), '1 payment')
  })

  test('an unknown sheet or period is not found', async ({ assert }) => {
    const owner = await staffVisitor()
    for (const path of ['constructor', 'votes?period=999']) {
      assert.equal((await owner.get(`/admin/exports/${path}`)).status, 404)
    }
  })
})
