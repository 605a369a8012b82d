import { test } from '@japa/runner'
import { appUrl } from '#config/app'
import { UserFactory } from '#database/factories/user_factory'
import SiteImage from '#models/site/site_image'
import { jpeg } from '#tests/support/candidates'
import { travel } from '#tests/support/clock'
import { createContest, TESTER } from '#tests/support/contest'
import { staffVisitor } from '#tests/support/staff'
import { Visitor } from '#tests/support/visitor'

const publicPage = (path) => new Visitor().get(path, { follow: false })

async function submit(path, fields, form = 'main form') {
  const owner = await staffVisitor()
  await owner.get(path)
  return owner.submit(form, fields)
}

async function addSponsor(details) {
  await SiteImage.addSponsor(details, await jpeg(), TESTER)
  return SiteImage.findByOrFail({ name: details.name })
}

test.group('The organiser’s own site', () => {
  test('plain pages and the official site stand in the menu, and drafts nowhere', async ({
    assert,
  }) => {
    const write = (fields) =>
      submit('/admin/pages/create', { title: '賞', body: '本文', ...fields })
    await write({ slug: '/Ｐrizes', titleEn: 'Prizes', body: '前文\n＃　大賞\n王冠\n#タグ' })
    await write({ slug: 'secret', isPublished: null })
    for (const slug of ['prizes', '賞'])
      assert.isNotEmpty((await write({ slug })).textOf('#slug-error'))
    await submit('/admin/settings', { officialUrl: 'https://example.com/' })

    const page = await publicPage('/en/pages/prizes')
    assert.deepEqual(page.textsOf('.masthead__more a'), ['Prizes', 'Official site'])
    assert.equal(page.$('.masthead__more [aria-current]').attr('href'), '/en/pages/prizes')
    assert.deepEqual(page.textsOf('.prose h2'), ['大賞'])
    assert.lengthOf(page.$('.prose p'), 2)
    assert.equal((await publicPage('/pages/secret')).status, 404)
    const { body } = await publicPage('/sitemap.xml')
    assert.deepEqual([...new Set(body.match(/\/pages\/\w+/g))], ['/pages/prizes'])
  })

  test('the key visual is whole until cropped, and phones may have their own', async ({
    assert,
  }) => {
    await createContest()
    await SiteImage.replace('hero', await jpeg('red'), TESTER)
    const whole = await publicPage('/')
    assert.equal(whole.$('.key-visual img').attr('data-fit'), 'whole')
    assert.lengthOf(whole.$('.hero__crest, .key-visual source'), 0)

    await submit(
      '/admin/settings/images',
      { fit: 'cropped', focus: '90 10' },
      'form[action*=framing]'
    )
    await SiteImage.replace('phone_hero', await jpeg('blue'), TESTER)
    const { $ } = await publicPage('/')
    assert.containsSubset($('.key-visual').data(), { fit: 'cropped', x: 90, y: 10 })
    assert.equal($('.key-visual source').attr('srcset'), whole.$('.key-visual img').attr('srcset'))
    assert.notEqual($('.key-visual img').attr('src'), whole.$('.key-visual img').attr('src'))
  })

  test('the highest tier of sponsors is near the top and on the thank-you, and all are at the foot', async ({
    assert,
  }) => {
    const { entries } = await createContest()
    await addSponsor({ name: '月', tier: 'supporting' })
    await addSponsor({ name: '星', tier: 'main' })
    const { $ } = await publicPage('/')
    const names = (within) =>
      $(`${within} .sponsor-tier img`)
        .toArray()
        .map((it) => it.attribs.alt)
    assert.deepEqual(names('main'), ['星'])
    assert.deepEqual(names('.sponsors'), ['星', '月'])

    const fan = Visitor.as(await UserFactory.create())
    await fan.get(`/candidates/${entries[0].candidateId}`)
    const thanks = await fan.submit('.ballot button')
    assert.equal(thanks.$('.thanks .sponsor-tier img').attr('alt'), '星')
  })

  test('a click on a sponsor is counted with no cookie, and names its source', async ({
    assert,
  }) => {
    const { id } = await addSponsor({ name: '星', link: 'https://example.com/a?b=c%20d#e' })
    const own = await addSponsor({ name: '月', link: 'https://example.com/?utm_source=own' })
    const path = `/sponsors/${id}/visit`
    const { headers } = await publicPage(`${path}?fbclid=1`)
    const source = new URL(appUrl).hostname
    assert.equal(
      headers.get('location'),
      `https://example.com/a?b=c%20d&utm_source=${source}&utm_medium=referral#e`
    )
    assert.equal(headers.get('referrer-policy'), 'origin')
    assert.isFalse(headers.has('set-cookie'))
    assert.equal((await publicPage(`/sponsors/${own.id}/visit`)).headers.get('location'), own.link)

    travel({ days: 7 })
    await publicPage(path)
    await new Visitor().get(path, { follow: false, headers: { 'user-agent': 'Googlebot/2.1' } })
    const list = await (await staffVisitor()).get('/en/admin/settings/sponsors')
    assert.deepEqual(list.textsOf('[data-clicks]'), ['2 1 in 7 days', '1 0 in 7 days'])
    assert.equal((await publicPage('/sponsors/999/visit')).status, 404)
  })
})
