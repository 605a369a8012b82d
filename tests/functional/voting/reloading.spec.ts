import { test } from '@japa/runner'
import db from '@adonisjs/lucid/services/db'
import { UserFactory } from '#database/factories/user_factory'
import Division from '#models/division'
import SiteSettings from '#models/site/site_settings'
import PublicResults from '#queries/public_results'
import SiteFrame from '#queries/site/site_frame'
import { Ladder, withRanks } from '#support/ranks'
import { Dice } from '#tests/simulation/dice'
import { cacheForLong } from '#tests/support/caches'
import { castFreeVotes, createContest } from '#tests/support/contest'
import { statementsOf } from '#tests/support/database'
import { onRealServer } from '#tests/support/environment'
import { castInBulk } from '#tests/support/ledger'

const totalsOf = ({ all }) => all.map(({ votes }) => votes)
const recount = () => PublicResults.ofActivePeriod(Date.now())

test.group('Reloading the results', () => {
  test('reads the totals again, and not the candidates or their photos', async ({ assert }) => {
    const { entries } = await createContest(['アリサ', 'エマ'])
    const before = await PublicResults.ofActivePeriod()
    await before.mainPhotos()
    await castFreeVotes(entries[1])
    await UserFactory.create()

    let after
    const statements = await statementsOf(async () => {
      after = await PublicResults.ofActivePeriod()
      await after.mainPhotos()
    })
    assert.lengthOf(statements, 2)
    assert.strictEqual(after.all[0].candidate, before.all[0].candidate)
    assert.deepEqual(totalsOf(after), [0, 1])
  })

  test('shows a change to {table}, even one made in SQL')
    .with([
      { table: 'candidates', set: { motto: 'new' }, read: (it) => it.all[0].candidate.motto },
      { table: 'entries', set: { number: 77 }, read: (it) => it.all[0].entry.number },
      { table: 'voting_periods', set: { name: 'new' }, read: (it) => it.all[0].entry.period.name },
    ])
    .run(async ({ assert }, { table, set, read }) => {
      await createContest(['アリサ'])
      await PublicResults.ofActivePeriod()
      await db.from(table).update(set)
      assert.equal(read(await PublicResults.ofActivePeriod()), Object.values(set)[0])
    })

  test('shows a new division, and each change to it', async ({ assert }) => {
    const { period } = await createContest(['アリサ'])
    await PublicResults.ofActivePeriod()
    const { id } = await Division.create({ periodId: period.id, name: '東日本', displayOrder: 1 })
    await db.from('entries').update({ division_id: id })

    for (const name of ['東日本', '西日本', '九州']) {
      await db.from('divisions').whereNot({ name }).update({ name })
      assert.equal((await PublicResults.ofActivePeriod()).all[0].division.name, name)
    }
  })

  test('a recount keeps the totals that have not changed', async ({ assert }) => {
    const { entries } = await createContest(['アリサ', 'エマ', 'カレン'])
    await castInBulk(entries[0], 3)
    await cacheForLong()
    await PublicResults.ofActivePeriod()

    await castInBulk(entries[1], 2)
    assert.deepEqual(totalsOf(await recount()), [3, 2, 0])
    await castInBulk(entries[2], 4)
    assert.deepEqual(totalsOf(await recount()), [3, 2, 4])
  })

  test('a recount finds a vote that was still uncommitted at the last', async ({ assert }) => {
    const { entries } = await createContest(['アリサ', 'エマ'])
    await cacheForLong()
    await PublicResults.ofActivePeriod()

    const slow = await db.transaction()
    await castInBulk(entries[0], 1, slow)
    await castInBulk(entries[1], 1)
    const meanwhile = await recount().finally(() => slow.commit())

    assert.deepEqual(totalsOf(meanwhile), [0, 1])
    assert.deepEqual(totalsOf(await recount()), [1, 1])
  }).skip(!onRealServer)

  test('the frame stays the same object until what it holds changes', async ({ assert }) => {
    const frame = await SiteFrame.current()
    assert.strictEqual(await SiteFrame.current(), frame)

    const settings = await SiteSettings.current()
    await settings.merge({ hashtag: 'new' }).save()
    assert.equal((await SiteFrame.current()).settings.hashtag, 'new')
  })

  test('a ladder agrees with ranking everyone', ({ assert }) => {
    const dice = new Dice('ladder')
    for (let size = 1; size < 40; size++) {
      const totals = Array.from({ length: size }, () => dice.between(0, 12))
      const rows = withRanks(totals.map((votes) => ({ votes })))
      const ladder = new Ladder(totals)
      for (const { votes, rank } of rows) {
        assert.equal(ladder.rankOf(votes), rank)
        assert.equal(ladder.above(votes), rows.findLast((it) => it.votes > votes)?.votes)
        assert.equal(ladder.below(votes), rows.find((it) => it.votes < votes)?.votes)
      }
    }
  })
})
