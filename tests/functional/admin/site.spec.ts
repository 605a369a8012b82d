import { readdirSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test } from '@japa/runner'
import sharp from 'sharp'
import Change from '#models/change'
import Announcement from '#models/site/announcement'
import Question from '#models/site/question'
import SiteSettings from '#models/site/site_settings'
import { colourAt, HEIC, jpeg } from '#tests/support/candidates'
import { travelTo } from '#tests/support/clock'
import { createContest } from '#tests/support/contest'
import { count } from '#tests/support/database'
import { staffVisitor } from '#tests/support/staff'
import { Visitor } from '#tests/support/visitor'

const publicPage = (path = '/guide') => new Visitor().get(path)
const file = async (bytes) => new File([await bytes], 'image.jpg')

async function submit(path, fields = {}, selector = 'main form') {
  const owner = await staffVisitor()
  await owner.get(path)
  return owner.submit(selector, fields)
}

const upload = async (kind, bytes) =>
  submit('/admin/settings/images', { [kind]: await file(bytes) }, `[name=${kind}]`)

test.group('Settings', () => {
  test('saving one tab is no conflict for another, but is for the same', async ({ assert }) => {
    const [first, second, third] = [
      await staffVisitor(),
      await staffVisitor(),
      await staffVisitor(),
    ]
    await first.get('/en/admin/settings/general')
    await first.submit('[name=contestName]', { contestName: 'Before' })
    await second.get('/en/admin/settings/seller')
    await third.get('/en/admin/settings/general')
    await first.submit('[name=contestName]', { contestName: 'After' })

    const seller = await second.submit('[name=sellerName]', { sellerName: '架空商事' })
    assert.isEmpty(seller.textOf('[role=alert]'))
    assert.isNotEmpty((await third.submit('[name=contestName]')).textOf('[role=alert]'))
    const { contestName, sellerName } = await SiteSettings.current()
    assert.deepEqual([contestName, sellerName], ['After', '架空商事'])
  })

  test('the name and contact address reach public pages, and can be cleared', async ({
    assert,
  }) => {
    await submit('/admin/settings', {
      contestName: 'ミス<星>',
      contestNameEn: 'Miss Star',
      contactEmail: 'ｉｎｆｏ@example.com',
    })
    const page = await publicPage('/en/guide')
    assert.equal(page.textOf('.masthead__brand'), 'Miss Star')
    assert.isNotEmpty(page.$('a[href="mailto:info@example.com"]').toArray())
    assert.notInclude(page.body, 'look.css')

    await submit('/admin/settings', { contestNameEn: '　', contactEmail: '' })
    assert.equal((await publicPage('/en/guide')).textOf('.masthead__brand'), 'ミス<星>')
    assert.isNull((await SiteSettings.current()).contactEmail)
  })

  test('a light accent is darkened until it is readable, and staff are told', async ({
    assert,
  }) => {
    const { notice } = await submit('/admin/settings/look', {
      look: 'light',
      accentColor: 'FFD700',
    })
    const { accentColor, palette } = await SiteSettings.current()
    assert.equal(accentColor, '#ffd700')
    assert.notEqual(palette.accent, accentColor)
    assert.include(notice, palette.accent)
    const sheet = await publicPage((await publicPage()).$('link[href$="look.css"]').attr('href'))
    assert.include(sheet.body, `--accent:${palette.accent};`)
    assert.include(sheet.body, `--band-ink:${palette.bandInk};`)
    assert.include(sheet.headers.get('content-type'), 'text/css')

    const refused = await submit('/admin/settings/look', { accentColor: 'gold' })
    assert.isNotEmpty(refused.textOf('#accentColor-error'))
  })

  test('of two first saves at once, one is told of the other', async ({ assert }) => {
    const owners = [await staffVisitor(), await staffVisitor()]
    for (const owner of owners) await owner.get('/admin/settings')
    const pages = await Promise.all(
      owners.map((owner, at) => owner.submit('main form', { contestName: `大会${at}` }))
    )
    assert.deepEqual(
      pages.map(({ status }) => status),
      [200, 200]
    )
    assert.lengthOf(await Change.query().where('action', 'settings.update'), 1)
  })

  test('an invoice number is read as people type it', async ({ assert }) => {
    for (const typed of ['ｔ１-２３４５-６７８９-０１２３', '1234567890123']) {
      await submit('/admin/settings/seller', { invoiceRegistrationNumber: typed })
      assert.equal((await SiteSettings.current()).invoiceRegistrationNumber, 'T1234567890123')
    }
    const page = await submit('/admin/settings/seller', { invoiceRegistrationNumber: 'T123' })
    assert.isNotEmpty(page.textOf('#invoiceRegistrationNumber-error'))
  })

  test('a long form comes back whole when the first save meets another', async ({ assert }) => {
    const owner = await staffVisitor()
    await owner.get('/admin/settings/legal')
    await submit('/admin/settings/legal', { privacy: '方針' })
    const terms = '規約の本文。'.repeat(4000)
    const page = await owner.submit('main form', { terms })
    assert.include(page.notice, 'ほかの人')
    assert.equal(page.textOf('#terms'), terms)
  })

  test('an auditor gets the form switched off', async ({ assert }) => {
    const page = await (await staffVisitor('auditor')).get('/admin/settings')
    assert.lengthOf(page.$('main fieldset[disabled] [name=contestName]'), 1)
    assert.lengthOf(page.$('main button'), 0)
  })
})

test.group('Site images', () => {
  test('a logo keeps its transparency, and a refused file leaves it', async ({ assert }) => {
    const clear = { width: 900, height: 200, channels: 4, background: '#ff000080' }
    await upload('logo', sharp({ create: clear }).png().toBuffer())
    assert.include((await upload('logo', HEIC)).textOf('#logo-error'), 'JPEG')

    const { bytes } = await publicPage((await publicPage()).$('.masthead img').attr('src'))
    assert.include(await sharp(bytes).metadata(), { width: 720, hasAlpha: true })
    await submit('/admin/settings/images/logo/deletion')
    assert.lengthOf((await publicPage()).$('.masthead img'), 0)
  })

  test('a new hero image gets a new address, and no pixels reach the log', async ({ assert }) => {
    await createContest()
    for (const colour of ['red', 'blue']) {
      await upload('hero', jpeg(colour))
      const source = (await publicPage('/')).$('.hero img').attr('src')
      assert.equal(await colourAt((await publicPage(source)).bytes), colour)
    }
    assert.isBelow(JSON.stringify(await Change.all()).length, 1000)
  })

  test('sponsors are added, edited, moved and deleted', async ({ assert }) => {
    const shown = async () =>
      (await publicPage())
        .$('.sponsors img')
        .toArray()
        .map(({ attribs }) => attribs.alt)
    const add = async (fields) =>
      submit('/admin/settings/sponsors/create', { sponsor: await file(jpeg()), ...fields })

    assert.isNotEmpty((await add({ name: '星', link: 'ftp://example.com' })).textOf('#link-error'))
    assert.isNotEmpty((await add({ name: '星', sponsor: null })).textOf('#sponsor-error'))
    await add({ name: '星', link: 'https://example.com/' })
    const list = await add({ name: '月' })
    await submit(list.$('tbody th a').attr('href'), { name: '太陽' })
    await submit(list.path, {}, '[value=down]')
    assert.deepEqual(await shown(), ['月', '太陽'])

    await submit(list.$('a[href$=deletion]').attr('href'))
    assert.deepEqual(await shown(), ['月'])
  })

  test('an upload past its limit is refused by name, and no file stays', async ({
    assert,
    cleanup,
  }) => {
    const [usual, folder] = [tmpdir(), mkdtempSync(join(tmpdir(), 'uploads-'))]
    process.env.TMPDIR = folder
    cleanup(() => {
      process.env.TMPDIR = usual
      rmSync(folder, { recursive: true })
    })

    for (const megabytes of [20.5, 22]) {
      assert.include((await upload('hero', Buffer.alloc(megabytes * 2 ** 20))).notice, '20 MB')
    }
    await upload('hero', jpeg())
    assert.equal(await count('site_images'), 1)
    assert.deepEqual(readdirSync(folder), [])
  })
})

test.group('Announcements', () => {
  const write = (fields) => submit('/admin/announcements/create', { body: '本文', ...fields })

  test('are public from their time, and drafts never', async ({ assert }) => {
    await write({ title: '開幕', titleEn: 'We are open' })
    await write({ title: '中間発表', publishedAt: '2026-04-20' })
    await write({ title: '下書き', publishedAt: '' })
    assert.deepEqual((await publicPage('/en/news')).textsOf('.bulletin span'), ['We are open'])
    for (const { id, title } of await Announcement.all()) {
      assert.equal((await publicPage(`/news/${id}`)).status, title === '開幕' ? 200 : 404)
    }

    travelTo('2026-04-20T00:00:00')
    assert.deepEqual((await publicPage('/news')).textsOf('.bulletin span'), ['中間発表', '開幕'])
  })

  test('keep text as text, and make addresses links', async ({ assert }) => {
    await write({ title: '案内', body: '<b>詳細</b>はhttps://example.com/a?b=1&c=2。\n\n"以上"' })
    const page = await publicPage(`/news/${(await Announcement.firstOrFail()).id}`)
    assert.deepEqual(page.textsOf('.prose p'), [
      '<b>詳細</b>はhttps://example.com/a?b=1&c=2。',
      '"以上"',
    ])
    assert.equal(page.$('.prose a').attr('href'), 'https://example.com/a?b=1&c=2')
  })

  test('can be taken back to a draft, and deleted', async ({ assert }) => {
    await write({ title: '開幕' })
    const { id } = await Announcement.firstOrFail()
    await submit(`/admin/announcements/${id}/edit`, { publishedAt: '' })
    assert.equal((await publicPage(`/news/${id}`)).status, 404)
    await submit(`/admin/announcements/${id}/deletion`)
    assert.equal(await count('announcements'), 0)
  })
})

test.group('The how-to-vote page', () => {
  const asked = async (path) => (await publicPage(path)).textsOf('summary [lang]')

  test('starts with the usual questions in both languages', async ({ assert }) => {
    assert.equal((await asked('/guide'))[0], '無料投票は何回できますか？')
    assert.equal((await asked('/en/guide'))[0], 'How often can I vote for free?')
    assert.notInclude((await publicPage()).text, 'guide.')
  })

  test('keeps them when one is added, and lets staff edit them all', async ({ assert }) => {
    const usual = await asked()
    await submit('/admin/questions/create', { question: '会場は？', answer: '東京です。' })
    assert.deepEqual(await asked(), [...usual, '会場は？'])

    const [first, second] = await Question.shown()
    await submit(`/admin/questions/${first.id}/edit`, { question: '何回？' })
    await submit(`/admin/questions/${second.id}/deletion`)
    await submit('/admin/questions', {}, '[value=down]')
    assert.deepEqual((await asked()).slice(0, 2), [usual[2], '何回？'])
  })

  test('saves the usual questions once', async ({ assert }) => {
    const owner = await staffVisitor()
    await owner.get('/admin/questions')
    await Promise.all([1, 2].map(() => owner.post('/admin/questions/usual')))
    assert.equal(await count('questions'), Question.usual().length)
  })
})
