import { test } from '@japa/runner'
import { UserFactory } from '#database/factories/user_factory'
import Vote from '#models/vote'
import { at, travelTo } from '#tests/support/clock'
import { TESTER, createContest } from '#tests/support/contest'
import { count } from '#tests/support/database'
import { Visitor } from '#tests/support/visitor'

async function onHerPage(periodAttributes = {}, prefix = '') {
  const { period, entries } = await createContest(undefined, periodAttributes)
  const voter = await UserFactory.create()
  const visitor = Visitor.as(voter)
  const path = `${prefix}/candidates/${entries[0].candidateId}`
  await visitor.get(path)
  return { period, entries, voter, visitor, path }
}

test.group('Voting for free', () => {
  test('a vote is thanked, counted and given its receipt code', async ({ assert }) => {
    const { visitor, path } = await onHerPage()
    assert.include((await visitor.get('/')).text, '本日の無料投票がまだです')

    await visitor.get(path)
    const page = await visitor.submit('#vote button')

    assert.equal(page.path, path)
    assert.include(page.notice, '投票ありがとうございました')
    assert.equal(page.textOf('[data-receipt]'), (await Vote.firstOrFail()).receiptCode)
    assert.equal(page.textOf('.score [data-votes]'), '1')
    assert.include(page.textOf('[data-my-support]'), 'あなたは1位（1票）')
    assert.include(
      (await visitor.get('/')).text,
      '本日は投票済みです。 次の無料投票は2026年4月11日(土) 00:00 JSTから'
    )
  })

  test('Back and submit again, or a second browser, is told when she can vote', async ({
    assert,
  }) => {
    const { visitor, voter, path } = await onHerPage({}, '/en')
    const second = Visitor.as(voter)
    await second.get(path)
    await visitor.submit('#vote button')

    for (const page of [await visitor.post(`${path}/votes`), await second.submit('#vote button')]) {
      assert.equal(page.path, path)
      assert.equal(
        page.notice,
        'You have already voted today. Your next free vote comes on Sat, 11 Apr 2026, 00:00 Japan Time.'
      )
      assert.notInclude(page.text, 'Thank you')
    }
    assert.equal(await count('votes'), 1)
  })

  test('on the last day she is not promised another vote', async ({ assert }) => {
    travelTo('2026-04-30T20:00')
    const { visitor, path } = await onHerPage({}, '/en')
    await visitor.submit('#vote button')
    assert.include((await visitor.post(`${path}/votes`)).notice, 'your last free vote')
  })

  test('with an end of 18:00:00, a form sent at 18:00:00.5 counts and at 18:00:01 does not', async ({
    assert,
  }) => {
    const { visitor, path } = await onHerPage({ endsAt: at('2026-04-10T18:00:00') })
    const late = Visitor.as(await UserFactory.create())
    await late.get(path)
    const phase = async () => (await new Visitor().get('/')).$('[data-phase]').data('phase')

    travelTo('2026-04-10T18:00:00.500')
    assert.include((await visitor.submit('#vote button')).notice, 'ありがとう')
    assert.equal(await phase(), 'open')

    travelTo('2026-04-10T18:00:01')
    assert.include((await late.submit('#vote button')).notice, '受付は終了しました')
    assert.equal(await phase(), 'closed')
    assert.equal((await new Visitor().get('/api/v1/ranking')).json.data[0].votes, 1)
  })

  test('before the start, the page says when voting opens and has no button', async ({
    assert,
  }) => {
    const { visitor } = await onHerPage({ startsAt: at('2026-04-12T10:00') })
    assert.include(visitor.page.textOf('#vote'), '2026年4月12日(日) 10:00 JSTから投票できます')
    assert.lengthOf(visitor.page.$('#vote button'), 0)
  })

  test('a candidate who withdrew after the form was opened takes no vote', async ({ assert }) => {
    const { visitor, entries } = await onHerPage()
    await entries[0].withdraw({ by: TESTER, reason: 'test' })

    const page = await visitor.submit('#vote button')
    assert.include(page.notice, '投票の対象ではありません')
    assert.include(page.text, '辞退しました')
    assert.equal(await count('votes'), 0)
  })

  test('signed out, Vote is a link to sign in that leads back to her', async ({ assert }) => {
    const { path } = await onHerPage({}, '/en')
    const page = await new Visitor().get(path)

    assert.equal(page.$('#vote a').attr('href'), `/en/login?next=${encodeURIComponent(path)}`)
    assert.lengthOf(page.$('form[method=POST]'), 0)
  })

  test('a vote without its CSRF token is an expired form, even when it claims to be a GET')
    .with([{ _csrf: null }, { _csrf: 'forged' }, { _csrf: null, _method: 'GET' }])
    .run(async ({ assert }, fields) => {
      const { visitor, path } = await onHerPage()
      const page = await visitor.post(`${path}/votes`, fields)

      assert.equal(page.status, 403)
      assert.equal(page.textOf('h1'), 'ページの有効期限が切れました')
      assert.equal(await count('votes'), 0)
    })

  test('one account’s flood gets the too-many-requests page, and her neighbour does not', async ({
    assert,
  }) => {
    const { visitor, path } = await onHerPage()
    let page
    for (let n = 0; n <= 60; n++) page = await visitor.post(`${path}/votes`, {}, { follow: false })

    assert.equal(page.status, 429)
    assert.equal(page.textOf('h1'), '少し時間をおいてください')
    assert.isAbove(Number(page.headers.get('retry-after')), 0)

    const neighbour = Visitor.as(await UserFactory.create())
    await neighbour.get(path)
    assert.include((await neighbour.submit('#vote button')).notice, 'ありがとう')
  })
})
