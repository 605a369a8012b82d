import { test } from '@japa/runner'
import { CreditPackageFactory } from '#database/factories/credit_package_factory'
import SiteSettings from '#models/site/site_settings'
import VotingPeriod from '#models/voting_period'
import Rotation from '#services/periods/rotation'
import ScoringPlan from '#services/scoring/scoring_plan'
import { now } from '#support/time/clock'
import { Shop } from '#tests/support/checkout'
import { castFreeVotes, createContest, TESTER as by } from '#tests/support/contest'
import { closeAndCertify } from '#tests/support/ledger'
import { createScoredSeason, reveal, SCORING } from '#tests/support/season'
import { Visitor } from '#tests/support/visitor'

const get = (path) => new Visitor().get(`/en${path}`)

async function revealedSeason(places = {}) {
  const { period } = await createScoredSeason()
  await closeAndCertify(period)
  await reveal(period, places)
  return period
}

test.group('Scoring | what fans are told', () => {
  test('the guide, the ranking and an order say how the winner is decided, and why that changed', async ({
    assert,
  }) => {
    const { period, entry, visitor } = await Shop.open()
    const { id } = await CreditPackageFactory.create()
    await castFreeVotes(entry)
    const order = `/en/candidates/${entry.candidateId}/purchases/new?package=${id}`
    const told = async () =>
      [await get('/guide'), await get('/ranking'), await visitor.get(order)].map((page) =>
        page.textOf('[data-decision]')
      )
    const crowns = async () => (await get('/ranking')).$('.podium__place > .icon').length
    assert.deepEqual(await told(), ['', '', ''])
    assert.equal(await crowns(), 1)

    await new ScoringPlan(period).set(SCORING, { by, reason: '審査を加えるため' })
    for (const text of await told()) {
      assert.include(text, 'The fan vote is 40% of the final result')
      assert.include(text, 'from 100% to 40%. Reason: 審査を加えるため')
    }
    assert.equal(await crowns(), 0)

    await new ScoringPlan(period).set(null, { by, reason: '審査の中止' })
    for (const text of await told()) assert.include(text, 'from 40% to 100%. Reason: 審査の中止')
  })

  test('once revealed, the winners lead, and each score is explained', async ({ assert }) => {
    const period = await revealedSeason()
    assert.match(
      (await get('')).textOf('[data-winners]'),
      /Grand Prix エマ Runner-up サクラ 西日本代表 ファン賞 アリサ/
    )
    const rows = (await get(`/periods/${period.id}/result`)).textsOf('[data-placing]')
    assert.lengthOf(rows, 4)
    assert.include(rows[0], '88.000')
    assert.include(rows[0], 'Interview 9.5 / 10 95.0% 38.000 / 40')
    assert.include(rows[1], 'Tie broken by Interview')
  })

  test('below the top N a title is named, but no place or score', async ({ assert }) => {
    const period = await revealedSeason({ placesShown: 2 })
    const page = await get(`/periods/${period.id}/result`)
    assert.lengthOf(page.textsOf('[data-placing]'), 2)
    assert.include(page.textOf('[data-winners]'), '協賛社賞 ユイ')
    assert.notInclude(page.body, '32.000')
  })

  test('past results are grouped by the name that the contest had', async ({ assert }) => {
    await revealedSeason()
    await (await SiteSettings.current()).merge({ contestName: '次の大会' }).save()
    const dates = { startsAt: now(), endsAt: now().plus({ days: 7 }).startOf('second') }
    const next = new VotingPeriod().merge({ name: '予選', ...dates })
    await new Rotation(next, { carry: 'none', by }).run()

    const page = await get('/periods')
    assert.deepEqual(page.textsOf('[data-contest] > h2'), ['次の大会', 'Tiara'])
    assert.include(page.textsOf('[data-contest]')[1], 'Grand Prix エマ')
  })

  test('a plain fan vote has no winners and no result page', async ({ assert }) => {
    const { period, entries } = await createContest()
    await castFreeVotes(entries[0])
    await closeAndCertify(period)
    assert.lengthOf((await get('')).$('[data-winners]'), 0)
    assert.lengthOf((await get('/periods')).$('[data-contest] > h2, .laureates'), 0)
    assert.equal((await get(`/periods/${period.id}/result`)).status, 404)
  })
})
