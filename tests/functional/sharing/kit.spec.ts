import { test } from '@japa/runner'
import { EntryFactory } from '#database/factories/entry_factory'
import { VotingPeriodFactory } from '#database/factories/voting_period_factory'
import { scrub } from '#operations/log_scrubbing'
import { at, travelTo } from '#tests/support/clock'
import { castFreeVotes, createContest, TESTER } from '#tests/support/contest'
import { count } from '#tests/support/database'
import { dumpDatabase } from '#tests/support/guards/snapshot'
import { kitPathOf } from '#tests/support/sharing'
import { staffVisitor } from '#tests/support/staff'
import { Visitor } from '#tests/support/visitor'

const get = (path) => new Visitor().get(path)

test.group('A candidate’s kit', () => {
  test('opens by a link that staff issue, that is stored unreadable, and until it is revoked', async ({
    assert,
  }) => {
    const { entries } = await createContest()
    const editor = await staffVisitor('editor')
    const screen = `/admin/candidates/${entries[0].candidateId}/kit`
    const issue = async () => {
      await editor.get(screen)
      return editor.submit('main form')
    }
    const issued = await issue()
    const { pathname } = new URL(issued.textsOf('code')[0])
    const token = pathname.split('/').at(-1)

    const kit = await get(pathname)
    assert.include(kit.text, 'アリサさんの応援キット')
    assert.include(Object.fromEntries(kit.headers), {
      'x-robots-tag': 'noindex',
      'referrer-policy': 'no-referrer',
      'cache-control': 'no-store',
    })
    assert.notInclude(JSON.stringify(await dumpDatabase()), token)
    assert.notInclude(scrub(`Cannot GET:${pathname}/x`), token)
    assert.notInclude((await (await staffVisitor('auditor')).get(screen)).body, token)

    const revocation = issued.$('a[href$=revocation]').attr('href')
    await editor.get(revocation)
    await editor.submit('main form')
    await issue()
    for (const path of [pathname, kit.$('.kit__images img').attr('src')]) {
      assert.equal((await get(path)).status, 404)
    }
    assert.equal((await editor.get(revocation)).status, 404)
  })

  test('is issued to everyone at once, and those who have a link keep it', async ({ assert }) => {
    const { entries } = await createContest(['アリサ', 'エマ', 'ユイ'])
    const sent = await kitPathOf(entries[1])
    const editor = await staffVisitor('editor')
    await editor.get('/admin/candidates/kits')
    const links = (await editor.submit('main form')).textsOf('code')
    assert.lengthOf(new Set(links), 3)
    assert.include(links[1], sent)
    assert.equal(await kitPathOf(entries[1]), sent)
    assert.equal(await count('kit_links'), 3)
  })

  test('shows her own votes by day, only while the public sees her total', async ({ assert }) => {
    const { period, entries } = await createContest(undefined, {
      startsAt: at('2026-04-08T00:00:00'),
    })
    travelTo('2026-04-08T23:59:00')
    await castFreeVotes(entries[0], 2)
    travelTo('2026-04-10T00:01:00')
    await castFreeVotes(entries[0])
    await castFreeVotes(entries[1], 4)
    const path = await kitPathOf(entries[0])
    const shown = async () => (await get(path)).textsOf('td.amount, [data-votes]')

    assert.deepEqual(await shown(), ['3', '1', '0', '2'])
    for (const hiding of [
      { resultsVisibility: 'ranks' },
      { resultsVisibility: 'hidden' },
      { resultsVisibility: 'full', fanPlacesShown: 1 },
    ]) {
      await period.merge(hiding).save()
      assert.isEmpty(await shown())
    }
  })

  test('asks for no votes once she has withdrawn, and names nobody who is not public', async ({
    assert,
  }) => {
    const { entries } = await createContest()
    const path = await kitPathOf(entries[0])
    const story = (await get(path)).$('.kit__images img').attr('src')
    await entries[0].withdraw({ by: TESTER, reason: 'She left' })
    assert.isEmpty((await get(path)).$('.kit__images').toArray())
    assert.equal((await get(story)).status, 404)

    const period = await VotingPeriodFactory.apply('upcoming', 'draft').create()
    const next = await EntryFactory.merge({ period }).with('candidate').create()
    const waiting = await get(await kitPathOf(next))
    assert.equal(waiting.status, 200)
    assert.notInclude(waiting.body, next.candidate.name)
  })
})
