import { test } from '@japa/runner'
import ICAL from 'ical.js'
import { appUrl } from '#config/app'
import { UserFactory } from '#database/factories/user_factory'
import SiteSettings from '#models/site/site_settings'
import Vote from '#models/vote'
import { Shop } from '#tests/support/checkout'
import { at, travelTo } from '#tests/support/clock'
import { countedVotes, createContest, TESTER } from '#tests/support/contest'
import { dressSite } from '#tests/support/site'
import { staffVisitor } from '#tests/support/staff'
import { Visitor } from '#tests/support/visitor'

/** Every reminder of the file, in contest time, as a calendar program would expand it. */
async function remindersAt(path) {
  const calendar = new ICAL.Component(ICAL.parse((await new Visitor().get(path)).body))
  return calendar.getAllSubcomponents('vevent').flatMap((entry) => {
    const [times, occurrences] = [[], new ICAL.Event(entry).iterator()]
    for (let next; times.length < 99 && (next = occurrences.next());) {
      times.push(next.toJSDate().toLocaleString('sv', { timeZone: 'Asia/Tokyo' }).slice(5, 16))
    }
    return entry.getFirstSubcomponent('valarm') ? times : []
  })
}

test.group('The thank-you', () => {
  test('offers sharing with the hashtag as staff typed it, a reminder and the sponsors', async ({
    assert,
  }) => {
    await dressSite()
    const { entries } = await createContest()
    const owner = await staffVisitor()
    for (const hashtag of ['＃ミス架空２０２６ ', 'two words']) {
      await owner.get('/admin/settings/sharing')
      await owner.submit('main form', { hashtag })
    }
    assert.equal((await SiteSettings.current()).hashtag, 'ミス架空2026')

    const fan = Visitor.as(await UserFactory.create())
    const path = `/candidates/${entries[0].candidateId}`
    await fan.get(path)
    const { $ } = await fan.submit('#vote form')
    const [line, x, , reminder] = $('[data-next-steps] a')
      .toArray()
      .map(({ attribs }) => new URL(attribs.href, appUrl))

    for (const { searchParams } of [line, x]) {
      assert.match(searchParams.get('text'), /アリサさんに投票しました.* #ミス架空2026$/)
      assert.include(searchParams.get('url'), appUrl + path)
    }
    assert.equal($('[data-next-steps] [data-copy]').attr('data-copy'), appUrl + path)
    assert.equal(reminder.pathname, `${path}/reminder.ics`)
    assert.equal($('.thanks img').attr('alt'), '架空商事')
  })

  test('of a purchase offers them once it is paid', async ({ assert }) => {
    const shop = await Shop.open()
    const offersFor = async ({ id }) =>
      (await shop.visitor.get(`/me/purchases/${id}`)).$('[data-next-steps] a').length
    assert.equal(await offersFor(await shop.buy()), 4)
    assert.equal(await offersFor(await shop.checkOut()), 0)
  })

  for (const [end, expected] of [
    ['04-12T23:59:59', ['04-11 12:00', '04-12 12:00']],
    ['04-12T10:00:59', ['04-11 12:00', '04-12 09:00']],
    ['04-11T00:30:00', ['04-11 00:00']],
  ]) {
    test(`reminds her each day from tomorrow until a close at ${end}`, async ({ assert }) => {
      travelTo('2026-04-10T08:00:00')
      const { entries } = await createContest(['アリサ'], { endsAt: at(`2026-${end}`) })
      const path = `/candidates/${entries[0].candidateId}/reminder.ics`
      assert.deepEqual(await remindersAt(path), expected)
    })
  }

  test('promises no tomorrow on the last day', async ({ assert }) => {
    travelTo('2026-04-10T08:00:00')
    const { entries } = await createContest(['アリサ'], { endsAt: at('2026-04-10T23:59:59') })
    const fan = Visitor.as(await UserFactory.create())
    const path = `/candidates/${entries[0].candidateId}`
    await fan.get(path)
    const { $ } = await fan.submit('#vote form')
    assert.lengthOf($('[data-next-steps] a'), 3)
    assert.equal((await fan.get(`${path}/reminder.ics`)).status, 404)
  })
})

test.group('The home page', () => {
  test('offers a returning fan her last candidate while she can vote for her', async ({
    assert,
  }) => {
    const { entries } = await createContest()
    const voter = await UserFactory.create()
    const fan = Visitor.as(voter)
    const offered = async () => (await fan.get('/')).textsOf('[data-last-choice] [data-name]')
    assert.isEmpty(await offered())

    for (const [day, entry] of entries.entries()) {
      travelTo(`2026-04-1${day}T12:00:00`)
      await Vote.castFree(voter, entry)
    }
    assert.isEmpty(await offered())
    travelTo('2026-04-13T12:00:00')
    assert.deepEqual(await offered(), ['エマ'])
    await fan.submit('[data-last-choice] form')
    assert.equal(await countedVotes(entries[1]), 2)

    travelTo('2026-04-14T12:00:00')
    await entries[1].withdraw({ by: TESTER, reason: 'She left' })
    assert.isEmpty(await offered())
  })

  test('gives each of the fans who arrive together her own', async ({ assert }) => {
    const { entries } = await createContest()
    const [first, newcomer, second] = await UserFactory.createMany(3)
    await Vote.castFree(first, entries[0])
    await Vote.castFree(second, entries[1])
    const [one, two] = entries.map(({ candidateId }) => candidateId)
    const asked = [second, newcomer, first, second].map((voter) => voter.lastCandidateId())
    assert.deepEqual(await Promise.all(asked), [two, null, one, two])
  })
})
