import { test } from '@japa/runner'
import { DivisionFactory } from '#database/factories/division_factory'
import { VotingPeriodFactory } from '#database/factories/voting_period_factory'
import ScheduledRotation from '#services/periods/scheduled_rotation'
import { runCommand } from '#tests/support/ace'
import { travelTo } from '#tests/support/clock'
import { closeAndCertify } from '#tests/support/ledger'
import { createScoredSeason, reveal } from '#tests/support/season'
import { staffVisitor } from '#tests/support/staff'
import { Visitor } from '#tests/support/visitor'

async function standing() {
  const { data } = (await new Visitor().get('/api/v1/ranking')).json
  return data.map(({ candidate, division }) => [candidate.name, division])
}

function rotate(carry) {
  const dates = ['--starts=2026-06-01', '--ends=2026-06-30']
  return runCommand('period:rotate', '--name=決勝', ...dates, `--carry=${carry}`)
}

test.group('Scoring | the next round', () => {
  test('the top N are those of the combined result, once it is revealed', async ({ assert }) => {
    const { period } = await createScoredSeason()
    await closeAndCertify(period)
    for (const carry of ['2', 'division:1']) assert.match((await rotate(carry)).stderr, /hidden/)

    await reveal(period)
    await rotate('2')
    assert.deepEqual(await standing(), [
      ['エマ', null],
      ['サクラ', null],
    ])
  })

  test('the top of each division are named first, and keep a division of that name', async ({
    assert,
  }) => {
    const { period } = await createScoredSeason()
    const next = await VotingPeriodFactory.apply('draft', 'upcoming').create()
    await DivisionFactory.merge({ periodId: next.id, name: '西日本' }).create()
    const owner = await staffVisitor()
    const choice = { when: 'later', at: '2026-05-02 12:00', carry: 'division', top: '1' }
    const choose = async () => {
      await owner.get(`/en/admin/periods/${next.id}/activation`)
      return owner.submit('[name=carry][value=division]', choice)
    }

    await choose()
    assert.include((await owner.submit('[name=shown]')).text, 'The top 1 of each division')
    await closeAndCertify(period)
    const page = await choose()
    assert.lengthOf(page.$('[data-contender] :checked'), 2)
    assert.include(
      page.textsOf('[data-contender]')[1],
      'Rank 2 in the combined result · Rank 1 in West'
    )

    travelTo(next.startsAt.plus({ days: 2 }))
    await ScheduledRotation.runDue()
    assert.isFalse((await next.refresh()).isActive)
    await reveal(period)
    await ScheduledRotation.runDue()
    assert.deepEqual(await standing(), [
      ['エマ', null],
      ['サクラ', '西日本'],
    ])
  })
})
