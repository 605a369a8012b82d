import { test } from '@japa/runner'
import SiteSettings from '#models/site/site_settings'
import User from '#models/user'
import { travelTo } from '#tests/support/clock'
import { castFreeVotes, createContest } from '#tests/support/contest'
import { refusalOf } from '#tests/support/database'
import { closeAndCertify } from '#tests/support/ledger'
import { createPurchase } from '#tests/support/payments'
import { Visitor } from '#tests/support/visitor'

async function saveSettings(values) {
  await (await SiteSettings.current()).merge(values).save()
}

async function inBothLanguages(visitor, path, selector) {
  const pages = [await visitor.get(path), await visitor.get(`/en${path}`)]
  return pages.map((page) => page.textOf(selector))
}

test.group('What has been issued', () => {
  test('a certificate keeps its names, in both languages', async ({ assert }) => {
    const { period, entries } = await createContest(['アリサ'], { nameEn: 'Final' })
    const [{ candidate }] = entries
    await candidate.merge({ nameEn: 'Arisa' }).save()
    await castFreeVotes(entries[0])
    await saveSettings({ contestName: '架空杯2026', contestNameEn: 'Cup 2026' })
    travelTo(period.closesAt)
    await saveSettings({ contestName: '架空杯2027', contestNameEn: 'Cup 2027' })
    await closeAndCertify(period)

    const read = () =>
      inBothLanguages(new Visitor(), `/periods/${period.id}/certificate`, '.certificate')
    const issued = await read()
    assert.match(issued[0], /架空杯2026.*ファイナル.*アリサ/)
    assert.match(issued[1], /Cup 2026.*Final.*Arisa/)

    await saveSettings({ contestName: '別の杯', contestNameEn: null })
    await period.merge({ name: '改名', nameEn: 'Renamed' }).save()
    await candidate.merge({ name: '山田アリサ', nameEn: 'Arisa Yamada' }).save()
    assert.deepEqual(await read(), issued)
    assert.equal(
      await refusalOf(`update voting_periods set contest_name = 'x'`),
      'period_certified'
    )
  })

  test('an invoice keeps the candidate and the seller as they were', async ({ assert }) => {
    const { entries } = await createContest(['アリサ'])
    const [{ candidate }] = entries
    await candidate.merge({ nameEn: 'Arisa' }).save()
    const purchase = await createPurchase(entries[0])
    const buyer = Visitor.as(await User.findOrFail(purchase.userId))

    const read = () => inBothLanguages(buyer, `/me/purchases/${purchase.id}/invoice`, '.invoice')
    const issued = await read()
    assert.include(issued[0], 'アリサ')
    assert.include(issued[1], 'Arisa')

    await candidate.merge({ name: '別名', nameEn: 'Other' }).save()
    await saveSettings({ contestName: '別の杯', sellerName: '別の会社', taxRatePercent: 8 })
    assert.deepEqual(await read(), issued)
  })
})
