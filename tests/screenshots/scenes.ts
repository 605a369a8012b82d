import { VotingPeriodFactory } from '#database/factories/voting_period_factory'
import Entry from '#models/entry'
import VotingPeriod from '#models/voting_period'
import Ledger from '#services/ledger/ledger'
import { now } from '#support/time/clock'
import { runCommand } from '#tests/support/ace'
import { openPage } from '#tests/support/browser'
import { at, TEST_TIME, travel, travelTo } from '#tests/support/clock'
import { closeAndCertify } from '#tests/support/ledger'
import { createPurchase } from '#tests/support/payments'
import { staffPage } from '#tests/support/staff'
import { HANDSET, photograph, photographPhones, SCREEN } from './camera.js'
import { cacheNothing } from '#tests/support/caches'

/** One fictional contest, from an empty database to its next round. */
export async function takeScreenshots() {
  travelTo(TEST_TIME)
  await cacheNothing()
  const owner = await staffPage('owner', { viewport: SCREEN })

  await runCommand('db:seed')
  await photograph(owner, 'set-up', '/admin')

  await runCommand('demo:seed')
  const period = await VotingPeriod.active()
  const entries = await Entry.query()
    .where('periodId', period.id)
    .preload('period')
    .preload('candidate')
    .orderBy('number')
  await addPurchases(entries)
  const { candidateId } = entries[1]

  const fan = await openPage({ viewport: HANDSET, deviceScaleFactor: 2 })
  await photographPhones(fan, 'tiara', ['/', `/candidates/${candidateId}`, '/ranking'])
  await photograph(owner, 'photos', `/admin/candidates/${candidateId}/photos`)
  await photograph(owner, 'dashboard', '/admin')

  travelTo(period.closesAt.minus({ hours: 3 }))
  await period.merge({ resultsHiddenFrom: period.closesAt.minus({ days: 1 }) }).save()
  await photograph(owner, 'period', `/admin/periods/${period.id}`)

  travelTo(period.closesAt)
  await photograph(owner, 'certify', `/admin/ledger/${period.id}/certification/new`)
  await closeAndCertify(period)
  await photograph(owner, 'exports', `/admin/exports?period=${period.id}`)

  await period.merge({ resultsHiddenFrom: null }).save()
  const next = await VotingPeriodFactory.apply('draft')
    .merge({
      name: '決勝投票',
      nameEn: 'Final vote',
      startsAt: now().plus({ days: 7 }).startOf('day'),
      endsAt: now().plus({ days: 14 }).startOf('day').minus({ seconds: 1 }),
    })
    .create()
  await photograph(owner, 'next-round', `/admin/periods/${next.id}/activation`, async () => {
    await owner.check('[name=carry][value=top]')
    await owner.fill('[name=top]', '5')
    await owner.click('main form button')
    await owner.waitForSelector('[data-contender]')
  })
}

/** Spread over the last two days, so that the charts have paid votes to show. */
async function addPurchases(entries) {
  travelTo(at(TEST_TIME).minus({ hours: 45 }))
  for (let serial = 0; serial < 15; serial++) {
    await createPurchase(entries[serial % 4], { status: serial === 6 ? 'refunded' : 'succeeded' })
    travel({ hours: 3 })
  }
  await Ledger.sealAll()
}
