import { test } from '@japa/runner'
import db from '@adonisjs/lucid/services/db'
import { CreditPackageFactory } from '#database/factories/credit_package_factory'
import { PurchaseFactory } from '#database/factories/purchase_factory'
import { UserFactory } from '#database/factories/user_factory'
import Purchase from '#models/payments/purchase'
import { NEXT_STATUSES, STATUSES } from '#models/payments/purchase_status'
import Ranking from '#queries/ranking'
import { now } from '#support/time/clock'
import { travelTo } from '#tests/support/clock'
import { TESTER, countedVotes, createContest } from '#tests/support/contest'
import { count, refusalOf, rows, statementsOf } from '#tests/support/database'
import { createPurchase, movePurchase } from '#tests/support/payments'

const codeOf = (promise) => promise.then(() => null).catch((error) => error.code)

const RAW_PURCHASE = `
  insert into purchases (user_id, period_id, candidate_id, receipt_code, package_id, package_name,
    votes, price_yen, tax_rate_percent, seller_name, provider, created_at, expires_at, updated_at)
  values (:user, :period, :candidate, gen_random_uuid(), 1, 'x', :votes, :price, 10, 'x', 'stripe', :at, :at, :at)`

const rawVotes = (purchase, howMany, candidateId = purchase.candidateId) => `
  insert into votes (period_id, candidate_id, user_id, kind, purchase_id, cast_at, contest_day)
  select period_id, ${candidateId}, user_id, 'paid', id, created_at, '2026-04-10'
  from purchases, generate_series(1, ${howMany}) where id = '${purchase.id}';`

const rawSuccess = ({ id }) => `
  update purchases set status = 'succeeded', paid_at = created_at, payment_intent_id = 'pi_raw'
  where id = '${id}';`

const rawVoiding = ({ id }, action) => `
  insert into voidings (action, purchase_id, actor_name, reason, created_at)
  values ('${action}', '${id}', 'x', 'x', '2026-04-10');`

test.group('Purchase', (group) => {
  let period
  let entry
  let rival

  group.each.setup(async () => {
    const contest = await createContest()
    period = contest.period
    ;[entry, rival] = contest.entries
  })

  /** How the model, and then PostgreSQL, answer a new purchase. */
  async function refusalsOfNew({ buyer, votes = 10, priceYen = 1000 } = {}) {
    buyer ??= await UserFactory.create()
    const ids = { user: buyer.id, period: period.id, candidate: entry.candidateId }
    return [
      await codeOf(createPurchase(entry, { status: 'processing', buyer, votes, priceYen })),
      await refusalOf(RAW_PURCHASE, { ...ids, votes, price: priceYen, at: now().toISO() }),
    ]
  }

  test('has counted votes only while it has succeeded: {$self}')
    .with([...STATUSES])
    .run(async ({ assert }, status) => {
      const purchase = await createPurchase(entry, { status })
      const expected = status === 'succeeded' ? 10 : 0

      assert.equal(purchase.status, status)
      assert.equal(await countedVotes(entry), expected)
      assert.equal((await new Ranking(period.id).totals())[0].votes, expected)
    })

  test('saving a status casts, voids and reinstates its votes', async ({ assert }) => {
    const purchase = await PurchaseFactory.merge({ entry }).with('buyer').create()
    purchase.merge({ paidAt: now(), paymentIntentId: 'pi_1' })
    const totals = []
    for (const status of ['succeeded', 'disputed', 'succeeded', 'refunded']) {
      await purchase.merge({ status }).save()
      totals.push(await countedVotes(entry))
    }

    assert.deepEqual(totals, [10, 0, 10, 0])
    assert.equal(await count('votes', { purchase_id: purchase.id, user_id: purchase.userId }), 10)
    assert.equal(await count('voidings'), 3)
  })

  test('10,000 votes take as many statements as one', async ({ assert }) => {
    const statements = []
    for (const votes of [1, 10_000]) {
      const purchase = await createPurchase(entry, { status: 'processing', votes })
      statements.push((await statementsOf(() => movePurchase(purchase, 'succeeded'))).length)
    }

    assert.equal(statements[0], statements[1])
    assert.equal(await countedVotes(entry), 10_001)
  })

  test('its votes belong to the contest day on which she paid', async ({ assert }) => {
    travelTo('2026-04-11T00:00:01')
    await createPurchase(entry, { votes: 1 })

    assert.deepEqual(await rows('select contest_day from votes'), [{ contest_day: '2026-04-11' }])
  })

  test('a stale copy cannot cast the votes again', async ({ assert }) => {
    const purchase = await PurchaseFactory.merge({ entry }).with('buyer').create()
    const stale = await Purchase.findOrFail(purchase.id)
    await movePurchase(purchase, 'succeeded')

    assert.equal(await codeOf(stale.markPaid(now())), 'E_PURCHASE_STATUS')
    assert.equal(await countedVotes(entry), 10)
  })

  test('the model and the database forbid the same moves', async ({ assert }) => {
    for (const from of STATUSES) {
      const { id } = await createPurchase(entry, { status: from })
      for (const to of STATUSES.filter((it) => it !== from)) {
        const sql = `update purchases set status = '${to}' where id = '${id}'`
        const trx = await db.transaction()
        const rule = await trx.rawQuery(sql).catch((error) => error.constraint)
        await trx.rollback()

        const isAllowed = NEXT_STATUSES[from].includes(to)
        assert.equal(rule !== 'purchases_status_order', isAllowed, `${from} to ${to}`)
        if (isAllowed) continue
        const purchase = await Purchase.findOrFail(id)
        assert.equal(await codeOf(purchase.merge({ status: to }).save()), 'E_PURCHASE_STATUS')
      }
    }
  })

  test('it cannot succeed without a payment', async ({ assert }) => {
    const purchase = await PurchaseFactory.merge({ entry }).with('buyer').create()

    assert.equal(await codeOf(purchase.markPaid(now())), 'E_PURCHASE_STATUS')
    assert.equal(
      await refusalOf(`update purchases set status = 'succeeded'`),
      'purchases_paid_by_payment'
    )
  })

  test('no commit leaves its status and its votes disagreeing', async ({ assert }) => {
    const open = await PurchaseFactory.merge({ entry }).with('buyer').create()
    const paid = await createPurchase(entry)
    const refunded = await createPurchase(entry, { status: 'refunded' })
    const disputed = await createPurchase(entry, { status: 'disputed' })

    for (const sql of [
      rawSuccess(open),
      rawVotes(open, 10),
      rawSuccess(open) + rawVotes(open, 9),
      rawSuccess(open) + rawVotes(open, 11),
      rawSuccess(open) + rawVotes(open, 10, rival.candidateId),
      rawVotes(paid, 10),
      rawVoiding(paid, 'void'),
      rawVoiding(refunded, 'reinstate'),
      `update purchases set status = 'refunded' where id = '${paid.id}'`,
      `update purchases set status = 'succeeded' where id = '${disputed.id}'`,
    ]) {
      assert.equal(await refusalOf(sql), 'purchases_match_votes', sql)
    }
    assert.isNull(await refusalOf(rawSuccess(open) + rawVotes(open, 10)))
  })

  test('no two purchases share a {field}')
    .with([
      { field: 'sessionId', column: 'session_id', rule: 'purchases_one_per_session' },
      { field: 'paymentIntentId', column: 'payment_intent_id', rule: 'purchases_one_per_payment' },
    ])
    .run(async ({ assert }, { field, column, rule }) => {
      const taken = (await createPurchase(entry))[field]
      const other = await PurchaseFactory.merge({ entry }).with('buyer').create()

      assert.equal(await codeOf(other.merge({ [field]: taken }).save()), 'E_DUPLICATE_PAYMENT')
      assert.equal(await refusalOf(`update purchases set ${column} = ?`, [taken]), rule)
    })

  test('changing or deleting the package leaves it as it was', async ({ assert }) => {
    const creditPackage = await CreditPackageFactory.merge({ votes: 35, priceYen: 3000 }).create()
    const purchase = await createPurchase(entry, { status: 'processing', creditPackage })
    await creditPackage.merge({ name: '改定', votes: 1, priceYen: 9000 }).save()
    await creditPackage.delete()
    await movePurchase(purchase, 'succeeded')

    assert.containSubset(purchase, { packageName: '35票パッケージ', votes: 35, priceYen: 3000 })
    assert.equal(await countedVotes(entry), 35)
  })

  test('its snapshot and payment time never change, and it is never deleted', async ({
    assert,
  }) => {
    const { id } = await createPurchase(entry)
    for (const change of [{ priceYen: 50 }, { paidAt: now().plus(1000) }, { sessionId: 'cs_2' }]) {
      const purchase = await Purchase.findOrFail(id)
      assert.equal(await codeOf(purchase.merge(change).save()), 'E_IMMUTABLE_RECORD')
    }
    assert.equal(await codeOf((await Purchase.findOrFail(id)).delete()), 'E_IMMUTABLE_RECORD')

    for (const change of ['price_yen = 50', `paid_at = '2026-04-11'`, `session_id = 'cs_2'`]) {
      assert.equal(await refusalOf(`update purchases set ${change}`), 'purchases_append_only')
    }
    assert.equal(await refusalOf('delete from purchases'), 'purchases_append_only')
  })

  test('it keeps its candidate from being deleted', async ({ assert }) => {
    await createPurchase(entry, { status: 'failed' })

    assert.equal(await codeOf(entry.candidate.delete()), 'E_CANDIDATE_HAS_VOTES')
    assert.equal(await refusalOf('delete from candidates'), 'purchases_entry')
  })

  test('it begins only while voting is open', async ({ assert }) => {
    travelTo('2026-03-31T23:59:59')
    assert.deepEqual(await refusalsOfNew(), ['E_VOTING_NOT_YET_OPEN', 'purchases_after_start'])
    travelTo('2026-04-30T23:59:59.999')
    assert.deepEqual(await refusalsOfNew(), [null, null])
    travelTo('2026-05-01T00:00:00')
    assert.deepEqual(await refusalsOfNew(), ['E_VOTING_CLOSED', 'purchases_before_close'])
  })

  test('it does not begin during either kind of pause', async ({ assert }) => {
    await period.merge({ pause: 'sales' }).save()
    assert.deepEqual(await refusalsOfNew(), ['E_SALES_PAUSED', 'purchases_not_paused'])
    await period.merge({ pause: 'all' }).save()
    assert.deepEqual(await refusalsOfNew(), ['E_VOTING_PAUSED', 'purchases_not_paused'])
  })

  test('it needs an allowed buyer and a standing candidate', async ({ assert }) => {
    const buyer = await UserFactory.apply('banned').create()
    assert.deepEqual(await refusalsOfNew({ buyer }), ['E_VOTER_BARRED', 'purchases_buyer_allowed'])

    await entry.withdraw({ by: TESTER, reason: '辞退' })
    assert.deepEqual(await refusalsOfNew(), [
      'E_CANDIDATE_NOT_STANDING',
      'purchases_candidate_standing',
    ])
  })

  test('it needs at least one vote and a price that can be charged', async ({ assert }) => {
    assert.deepEqual(await refusalsOfNew({ votes: 0 }), ['E_REFUSED', 'purchases_votes'])
    assert.deepEqual(await refusalsOfNew({ priceYen: 49 }), ['E_REFUSED', 'purchases_price'])
  })

  test('a period is not certified while a purchase is processing', async ({ assert }) => {
    const purchase = await PurchaseFactory.merge({ entry }).with('buyer').create()
    const certify = `update voting_periods set certified_at = '2026-05-02'`
    assert.equal(await refusalOf(certify), 'period_purchases_settled')

    await movePurchase(purchase, 'failed')
    assert.isNull(await refusalOf(certify))

    await movePurchase(purchase, 'succeeded')
    assert.containSubset(purchase, { status: 'refund_due', refundCause: 'late' })
  })
})
