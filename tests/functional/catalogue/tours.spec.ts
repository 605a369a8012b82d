import { test } from '@japa/runner'
import { findNextEvent } from '#queries/catalogue/featured_events'
import { anEvent, api, keysOf, keysOn, storeEvents } from '#tests/support/catalogue'
import { travelTo } from '#tests/support/clock'
import { rows } from '#tests/support/database'
import { Visitor } from '#tests/support/visitor'

const at = (venueKey, day, fields) => ({ startAt: `2026-${day} 18:00`, venueKey, ...fields })
const TOUR = [at('hall', '03-01'), at('west', '06-01'), at('dome', '07-01')]

async function shownOn(path, within) {
  const page = await new Visitor().get(`/en${path}`)
  return ['phase', 'when', 'where'].map((it) => page.textOf(`${within} [data-${it}]`)).join(' | ')
}

test.group('A tour', () => {
  test('between its dates shows the next one and its place, and is ongoing in the API', async ({
    assert,
  }) => {
    await storeEvents([anEvent('tour', TOUR), anEvent('may', ['2026-05-01'])])
    const next = /^Upcoming \| Next: .*1 Jun.* 18:00 \| 西ホール$/
    assert.match(await shownOn('/events/tour', '.event-hero'), next)
    assert.match(await shownOn('/events', '.event-card:last-child'), next)
    assert.deepEqual(keysOn(await new Visitor().get('/events')), ['may', 'tour'])
    assert.equal((await api('event-profiles/tour')).data.card.timeline.eventPhase, 'ongoing')

    for (const query of ['city=Tokyo', 'anchorAt=2026-06-15']) {
      assert.match(await shownOn(`/events?${query}`, '.event-card'), /1 Jul.*湾岸ドーム$/)
    }
    travelTo('2026-06-01T18:00:00')
    assert.match(await shownOn('/events/tour', '.event-hero'), /^On now .*西ホール$/)
  })

  test('is nearby only where it is still to play', async ({ assert }) => {
    await storeEvents([
      anEvent('tour', TOUR.slice(0, 2)),
      anEvent('tokyo', [at('hall', '05-01')]),
      anEvent('osaka', [at('west', '05-01')]),
      anEvent('returning', TOUR),
    ])
    const near = async (key) => keysOn(await new Visitor().get(`/events/${key}`), '#nearby')
    assert.deepEqual(await near('tokyo'), ['returning'])
    assert.match(await shownOn('/events/tokyo', '#nearby'), /1 Jul.*湾岸ドーム$/)
    assert.deepEqual(await near('tour'), ['osaka', 'returning'])
  })

  test('keeps a cancelled date on its page, and goes by the others', async ({ assert }) => {
    const sessions = TOUR.with(1, at('west', '06-01', { cancelled: true }))
    await storeEvents([anEvent('tour', sessions), anEvent('osaka', [at('west', '06-15')])])

    const page = await new Visitor().get('/en/events/tour')
    assert.deepEqual(page.textsOf('.event-session .badge'), ['Ended', 'Cancelled'])
    assert.match(page.textOf('.event-hero'), /1 session cancelled.*1 Jul/)
    const { card, schedule } = (await api('event-profiles/tour')).data
    assert.deepEqual(
      schedule.sessions.map(({ key }) => key),
      ['s1', 's3']
    )
    assert.equal(card.schedule.nextStartAt, '2026-07-01T18:00:00+09:00')
    assert.isEmpty((await api('event-cards', { city: 'Osaka' })).data.current)
    assert.isEmpty(keysOn(await new Visitor().get('/events/osaka'), '#nearby'))
    assert.equal((await findNextEvent()).key, 'osaka')

    await storeEvents([anEvent('tour', sessions.slice(0, 2))])
    assert.deepEqual(keysOf((await api('event-cards')).data.before), ['tour'])
  })

  test('has no doors open for weeks, whatever is stored', async ({ assert }) => {
    await storeEvents([anEvent('tour', TOUR)])
    await rows(`update event_sessions set open_at = '2026-04-01' where key = 's2'`)
    assert.match(await shownOn('/events/tour', '.event-hero'), /^Upcoming/)
  })
})
