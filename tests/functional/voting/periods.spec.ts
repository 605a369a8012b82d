import { test } from '@japa/runner'
import { VotingPeriodFactory } from '#database/factories/voting_period_factory'
import VotingPeriod from '#models/voting_period'
import { runCommand } from '#tests/support/ace'
import { at, travel, travelTo } from '#tests/support/clock'
import { TESTER, castFreeVotes, createContest } from '#tests/support/contest'
import { count, refusalOf, rows } from '#tests/support/database'
import { Visitor } from '#tests/support/visitor'

const rotate = (...more) =>
  runCommand(
    'period:rotate',
    '--name=決勝',
    '--starts=2026/6/1',
    '--ends=２０２６年６月３０日',
    ...more
  )

async function activeNumbers() {
  const period = await VotingPeriod.activeOrFail()
  const entries = await period.related('entries').query().orderBy('number')
  return entries.map(({ number }) => number)
}

test.group('The rules of a period', () => {
  test('it ends after it starts', async ({ assert }) => {
    const sameInstant = { startsAt: at('2026-04-01'), endsAt: at('2026-04-01') }
    await assert.rejects(
      () => VotingPeriodFactory.merge(sameInstant).create(),
      'The end must be after the start.'
    )

    await VotingPeriodFactory.create()
    assert.equal(
      await refusalOf('update voting_periods set ends_at = starts_at'),
      'voting_periods_end_after_start'
    )
  })

  test('at most one is active', async ({ assert }) => {
    await VotingPeriodFactory.create()
    await VotingPeriodFactory.apply('replaced').create()

    await assert.rejects(() => VotingPeriodFactory.create(), /Another period has become active/)
    assert.equal(
      await refusalOf('update voting_periods set is_active = true'),
      'voting_periods_one_active'
    )
  })

  test('one that has been active is never deleted, and a draft can be', async ({ assert }) => {
    const past = await VotingPeriodFactory.apply('replaced').create()
    const draft = await VotingPeriodFactory.apply('draft').create()

    await draft.delete()
    await assert.rejects(() => past.delete(), /kept as history/)
    assert.equal(await refusalOf('delete from voting_periods'), 'voting_periods_kept')
    assert.equal(await count('voting_periods'), 1)
  })

  test('its times keep their instant whatever the offset they came in', async ({ assert }) => {
    const { startsAt } = await VotingPeriodFactory.merge({
      startsAt: at('2026-03-31T08:00:00-07:00').toUTC(),
    }).create()
    assert.equal(startsAt.toISO(), '2026-04-01T00:00:00.000+09:00')
  })

  test('moving a closed period’s end needs a reason, which the public reads', async ({
    assert,
  }) => {
    const { period } = await createContest()
    travelTo('2026-05-01T10:00')
    const dates = { startsAt: period.startsAt, endsAt: at('2026-05-02T23:59:59') }

    await assert.rejects(() => period.reschedule(dates, { by: TESTER }), 'A reason is required.')
    await period.reschedule(dates, { by: TESTER, reason: '障害のため<延長>' })

    assert.isTrue(period.isOpen)
    for (const path of ['/', '/ranking']) {
      const { text } = await new Visitor().get(path)
      assert.include(
        text,
        '2026年4月30日(木) 23:59から2026年5月2日(土) 23:59 JSTに変更されました。理由：障害のため<延長>'
      )
    }
  })

  test('an end cannot move into the past, nor a start once it has passed', async ({ assert }) => {
    const period = await VotingPeriodFactory.create()
    const { startsAt, endsAt } = period
    const move = (dates) =>
      period.reschedule({ startsAt, endsAt, ...dates }, { by: TESTER, reason: 'x' })

    await assert.rejects(() => move({ endsAt: at('2026-04-10T11:59:59') }), /cannot be in the past/)
    await assert.rejects(
      () => move({ startsAt: at('2026-04-20') }),
      /cannot move once voting has begun/
    )
    assert.equal(await count('deadline_changes'), 0)
  })

  test('a certified period cannot reopen or change its entries', async ({ assert }) => {
    const { period, entries } = await createContest()
    await rows('update voting_periods set certified_at = ends_at')
    const act = { by: TESTER, reason: 'x' }

    await assert.rejects(
      () => period.reschedule({ ...period.$attributes, endsAt: at('2026-06-01') }, act),
      /certified/
    )
    await assert.rejects(() => entries[0].withdraw(act), /certified/)
    assert.equal(
      await refusalOf(`update voting_periods set ends_at = '2026-06-01'`),
      'period_certified'
    )
    assert.equal(
      await refusalOf('update voting_periods set certified_at = null'),
      'period_certified'
    )
  })
})

test.group('The period commands', () => {
  test('period:rotate starts the first period from dates as people type them', async ({
    assert,
  }) => {
    const { exitCode, stdout } = await rotate('--json')

    assert.equal(exitCode, 0)
    assert.containSubset(JSON.parse(stdout), {
      name: '決勝',
      startsAt: '2026-06-01T00:00:00+09:00',
      endsAt: '2026-06-30T23:59:59+09:00',
      isActive: true,
      phase: 'upcoming',
    })
  })

  test('period:rotate is refused while voting is open, with --force too', async ({ assert }) => {
    await createContest()
    const { exitCode, stderr } = await rotate('--force')

    assert.equal(exitCode, 1)
    assert.include(stderr, 'Close it first')
    assert.equal(await count('voting_periods'), 1)
  })

  test('period:close ends voting at once, so that a rotation can follow', async ({ assert }) => {
    const { entries } = await createContest(['A', 'B', 'C'])
    await entries[1].withdraw({ by: TESTER, reason: 'x' })

    assert.equal((await runCommand('period:close', '--reason=台風のため')).exitCode, 0)
    assert.include((await new Visitor().get('/')).text, '台風のため')
    assert.include((await runCommand('period:close', '--reason=again')).stderr, 'not open')
    assert.equal((await rotate('--carry=all')).exitCode, 0)

    assert.deepEqual(await activeNumbers(), [1, 3])
    assert.equal(await count('changes', { action: 'period.close', reason: '台風のため' }), 1)
  })

  test('no one is carried over by default', async ({ assert }) => {
    await createContest()
    travel({ months: 1 })
    await rotate()
    assert.deepEqual(await activeNumbers(), [])
  })

  test('the top N come from a certified result, with ties at the cut', async ({ assert }) => {
    const { entries } = await createContest(['A', 'B', 'C', 'D'])
    for (const [index, votes] of [1, 2, 2, 3].entries()) await castFreeVotes(entries[index], votes)
    travel({ months: 1 })

    assert.include((await rotate('--carry=2')).stderr, 'certify')
    assert.equal(await count('voting_periods'), 1)

    assert.equal((await runCommand('period:certify', '--force')).exitCode, 0)
    await rotate('--carry=2')
    assert.deepEqual(await activeNumbers(), [2, 3, 4])
  })

  test('bad flags are named and change nothing')
    .with([
      [['--starts=01/02/2026', '--ends=2026-06-30'], 'starts: This must be a date'],
      [['--starts=2026-06-30', '--ends=2026-06-01'], 'after the start'],
      [['--starts=2026-01-01', '--ends=2026-02-01'], 'in the past'],
      [['--starts=2026-06-01', '--ends=2026-06-30', '--carry=some'], 'carry: This must be'],
    ])
    .run(async ({ assert }, [flags, message]) => {
      const { exitCode, stderr } = await runCommand('period:rotate', '--name=X', ...flags)
      assert.equal(exitCode, 1)
      assert.include(stderr, message)
      assert.equal(await count('voting_periods'), 0)
    })

  test('period:list gives each period’s state and votes', async ({ assert }) => {
    const { period, entries } = await createContest()
    await castFreeVotes(entries[0], 2)

    const [listed] = JSON.parse((await runCommand('period:list', '--json')).stdout)
    assert.containSubset(listed, { id: period.id, phase: 'open', candidates: 2, votes: 2 })
    assert.include((await runCommand('period:list')).stdout, 'active, open')
  })
})
