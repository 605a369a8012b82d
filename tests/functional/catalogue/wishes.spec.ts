import { test } from '@japa/runner'
import { UserFactory } from '#database/factories/user_factory'
import { signIn } from '#tests/support/accounts'
import { anEvent, api, storeEvents } from '#tests/support/catalogue'
import { travelTo } from '#tests/support/clock'
import { count } from '#tests/support/database'
import { Visitor } from '#tests/support/visitor'

async function fanOf(...keys) {
  const voter = await UserFactory.create()
  const visitor = Visitor.as(voter)
  for (const key of keys) {
    await visitor.get(`/events/${key}`)
    await visitor.submit('[data-wish]')
  }
  return { voter, visitor }
}

const ranked = ({ data }) => data.map(({ rank, wishes, card }) => [rank, wishes, card.event.key])

test.group('Wanting to attend', (group) => {
  group.each.setup(async () => {
    await storeEvents(['a', 'b', 'c', 'd'].map((key, n) => anEvent(key, [`2026-05-0${n + 1}`])))
  })

  test('a visitor signs in, comes back, marks the event once and unmarks it', async ({
    assert,
  }) => {
    const visitor = new Visitor()
    const link = (await visitor.get('/en/events/a')).$('[data-wish]').attr('href')
    const back = await signIn(visitor, {
      next: new URL(link, visitor.page.url).searchParams.get('next'),
    })
    assert.equal(back.path, '/en/events/a')
    assert.include(back.textOf('[data-one-more-tap]'), 'not on your list yet')
    assert.notInclude((await new Visitor().get(back.url)).text, 'not on your list yet')

    await visitor.submit('[data-wish]')
    assert.notInclude((await visitor.get(back.url)).text, 'not on your list yet')
    assert.include((await visitor.post('/en/events/a/wish')).text, '1 fan wants to go')
    assert.include((await visitor.submit('[data-wish]')).notice, 'Taken off')
    assert.equal(await count('event_wishes'), 0)
  })

  test('events rank by wishes, ties together, until they are over', async ({ assert }) => {
    await fanOf('a', 'b', 'c', 'd')
    await fanOf('b', 'c', 'd')
    await fanOf('d')

    const first = await api('event-ranking', { limit: 2 })
    assert.deepEqual(ranked(first), [
      [1, 3, 'd'],
      [2, 2, 'b'],
    ])
    assert.deepEqual(ranked(await api('event-ranking', { cursor: first.meta.nextCursor })), [
      [2, 2, 'c'],
      [4, 1, 'a'],
    ])
    assert.deepEqual((await new Visitor().get('/event-ranking')).textsOf('.event-card .numeral'), [
      '1',
      '2',
      '2',
      '4',
    ])

    travelTo('2026-05-02T03:00:00')
    await storeEvents([anEvent('d', ['2026-05-04'], { status: 'draft' })])
    assert.deepEqual(ranked(await api('event-ranking')), [[1, 2, 'c']])
  })

  test('an event with no date stays listed and ranked after its ticket sale', async ({
    assert,
  }) => {
    const timeline = [{ key: 'sale', title: '発売', startsAt: '2026-04-20 10:00' }]
    await storeEvents([anEvent('tba', [], { timeline })])
    travelTo('2026-04-21T00:00:00')
    await fanOf('tba')

    assert.deepEqual(ranked(await api('event-ranking')), [[1, 1, 'tba']])
    const last = (await new Visitor().get('/en/events')).textsOf('.event-card').at(-1)
    assert.match(last, /Date to be announced.*Title of tba/)
  })

  test('her page lists her own events, and none that has become a draft', async ({ assert }) => {
    const { visitor } = await fanOf('c', 'a', 'b')
    await fanOf('d')
    await storeEvents([anEvent('b', ['2026-05-02'], { status: 'draft' })])
    assert.deepEqual((await visitor.get('/me')).textsOf('.event-card h3'), [
      'Title of a',
      'Title of c',
    ])
  })

  test('an event that ended while its page was open is refused', async ({ assert }) => {
    const { visitor } = await fanOf()
    travelTo('2026-05-01T02:59:59')
    await visitor.get('/en/events/a')
    travelTo('2026-05-01T03:00:00')
    assert.include((await visitor.submit('[data-wish]')).notice, 'cannot be added')
    assert.equal(await count('event_wishes'), 0)
  })

  test('deleting an account erases its wishes, and a banned one’s do not count', async ({
    assert,
  }) => {
    const [leaving, banned] = [await fanOf('a', 'b'), await fanOf('a'), await fanOf('a')]
    await leaving.voter.deleteAccount()
    await banned.voter.ban({ by: { kind: 'command', name: 'test' }, reason: 'Testing' })
    assert.equal(await count('event_wishes', { user_id: leaving.voter.id }), 0)
    assert.deepEqual(ranked(await api('event-ranking')), [[1, 1, 'a']])
  })
})
