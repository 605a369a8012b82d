import { test } from '@japa/runner'
import { load } from 'cheerio'
import { appUrl } from '#config/app'
import { AnnouncementFactory } from '#database/factories/announcement_factory'
import { EntryFactory } from '#database/factories/entry_factory'
import { UserFactory } from '#database/factories/user_factory'
import { VotingPeriodFactory } from '#database/factories/voting_period_factory'
import Page from '#models/site/page'
import { anEvent, storeEvents } from '#tests/support/catalogue'
import { castFreeVotes, createContest } from '#tests/support/contest'
import { allRoutes } from '#tests/support/guards/crawl'
import { closeAndCertify } from '#tests/support/ledger'
import { staffVisitor } from '#tests/support/staff'
import { Visitor } from '#tests/support/visitor'

const get = (path) => new Visitor().get(path)
const ancestorsOf = ({ headers }) =>
  headers.get('content-security-policy').match(/frame-ancestors ([^;]+)/)[1]

async function secretCandidateId() {
  const period = await VotingPeriodFactory.apply('upcoming', 'draft').create()
  return (await EntryFactory.merge({ period }).with('candidate').create()).candidateId
}

test.group('The embeds', () => {
  test('alone may be framed, with no cookie or form, and open Tiara in a new tab', async ({
    assert,
  }) => {
    const { entries } = await createContest()
    const fan = Visitor.as(await UserFactory.create())
    for (const path of ['/embed/ranking', `/en/embed/candidates/${entries[0].candidateId}`]) {
      const page = await fan.get(path)
      assert.equal(ancestorsOf(page), '*')
      assert.isFalse(page.headers.has('set-cookie'))
      assert.lengthOf(page.$('form, a:not([target=_blank])'), 0)
      assert.isAbove(page.$('a').length, 0)
    }

    for (const path of ['/', '/ranking', '/admin/login', '/embed/other', '/embed/candidates/x']) {
      assert.equal(ancestorsOf(await get(path)), "'none'", path)
    }
    const frameable = allRoutes().filter(({ middleware }) =>
      [...middleware.all()].some(({ name }) => name === 'frameable')
    )
    assert.deepEqual(
      frameable.map(({ pattern }) => pattern),
      ['/embed/ranking', '/embed/candidates/:id']
    )
  })

  test('show as much as the public may see', async ({ assert }) => {
    const { period, entries } = await createContest()
    await castFreeVotes(entries[1], 3)
    const shown = async (path) =>
      (await get(path)).textsOf('[data-rank], [data-name], [data-votes]').join(' ')

    for (const [setting, ranking, hers] of [
      [{ resultsVisibility: 'full' }, '1 エマ 3 2 アリサ 0', 'アリサ 2 0'],
      [{ resultsVisibility: 'ranks' }, '1 エマ 2 アリサ', 'アリサ 2'],
      [{ resultsVisibility: 'hidden' }, 'アリサ エマ', 'アリサ'],
      [{ resultsVisibility: 'full', fanPlacesShown: 1 }, '1 エマ 3', 'アリサ'],
    ]) {
      await period.merge(setting).save()
      assert.equal(await shown('/embed/ranking'), ranking)
      assert.equal(await shown(`/embed/candidates/${entries[0].candidateId}`), hers)
    }
  })

  test('leave off a tie that does not fit in the top ten', async ({ assert }) => {
    const { entries } = await createContest([...'ABCDEFGHIJK'])
    await castFreeVotes(entries[10])
    assert.deepEqual((await get('/embed/ranking')).textsOf('[data-name]'), ['K'])
  })

  test('say so in their own frame when there is nothing to show', async ({ assert }) => {
    for (const path of ['/embed/ranking', `/embed/candidates/${await secretCandidateId()}`]) {
      const page = await get(`/en${path}`)
      assert.include(page.text, 'nothing to show')
      assert.equal(ancestorsOf(page), '*')
    }
  })

  test('have their snippets in the back office', async ({ assert }) => {
    const [{ candidateId: id }] = (await createContest()).entries
    const owner = await staffVisitor()
    for (const [screen, path] of [
      ['/admin/settings/sharing', '/embed/ranking'],
      [`/admin/candidates/${id}/kit`, `/embed/candidates/${id}`],
    ]) {
      const snippet = (await owner.get(screen)).textsOf('code').at(-1)
      assert.equal(load(snippet)('iframe').attr('src'), appUrl + path)
    }
  })
})

test.group('oEmbed', () => {
  test('is discovered on the ranking and on her page, and fits what is asked', async ({
    assert,
  }) => {
    const [{ candidateId: id }] = (await createContest(['"><b>'])).entries
    for (const [page, embed] of [
      ['/ranking', '/embed/ranking'],
      [`/en/candidates/${id}`, `/en/embed/candidates/${id}`],
    ]) {
      const endpoint = (await get(page)).$('head [type="application/json+oembed"]').attr('href')
      const { json } = await get(`${endpoint}&format=json&maxwidth=320&maxheight=300`)
      assert.include(json, { version: '1.0', type: 'rich', width: 320, height: 300 })
      assert.include(load(json.html)('iframe').attr(), { src: appUrl + embed, width: '320' })
      assert.notInclude(json.html, '<b>')
    }
  })

  test('answers for no other page, site or format', async ({ assert }) => {
    await createContest()
    const statusOf = async (url, format = 'json') =>
      (await get(`/oembed?${new URLSearchParams({ url, format })}`)).status
    const secret = `${appUrl}/candidates/${await secretCandidateId()}`
    for (const url of [secret, `${appUrl}/me`, 'https://example.com/ranking', 'ranking']) {
      assert.equal(await statusOf(url), 404, url)
    }
    assert.equal(await statusOf(`${appUrl}/ranking`, 'xml'), 501)
  })
})

test('the sitemap lists the public pages in both languages, and all of them open', async ({
  assert,
}) => {
  const { period, entries } = await createContest()
  const id = entries[0].candidateId
  await closeAndCertify(period)
  const secret = await secretCandidateId()
  await Page.createMany([
    { slug: 'about', title: '概要', body: '本文', isPublished: true },
    { slug: 'draft', title: '下書き', body: '本文', isPublished: false },
  ])
  const news = await AnnouncementFactory.create()
  await storeEvents([
    anEvent('final', ['2026-04-20 18:00']),
    anEvent('secret', [], { status: 'draft' }),
  ])

  const { body } = await get((await get('/robots.txt')).body.match(/Sitemap: (.+)/)[1])
  assert.match(body, /^<\?xml /)
  const paths = load(body, { xml: true })('urlset > url > loc')
    .toArray()
    .map(({ firstChild }) => firstChild.data.replace(appUrl, ''))
  const expected = [
    '/',
    '/en',
    `/en/candidates/${id}`,
    `/news/${news.id}`,
    '/events/final',
    '/pages/about',
  ]
  assert.includeMembers(paths, expected)
  for (const path of [`/candidates/${secret}`, '/events/secret', '/pages/draft'])
    assert.notInclude(paths, path)
  for (const path of paths) assert.equal((await get(path)).status, 200, path)
})
