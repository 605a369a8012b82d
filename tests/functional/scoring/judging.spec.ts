import { test } from '@japa/runner'
import { scrub } from '#operations/log_scrubbing'
import ScoreBook from '#services/scoring/score_book'
import ScoringPlan from '#services/scoring/scoring_plan'
import { TESTER as by } from '#tests/support/contest'
import { count } from '#tests/support/database'
import { closeAndCertify } from '#tests/support/ledger'
import { createScoredSeason, createSeason } from '#tests/support/season'
import { Visitor } from '#tests/support/visitor'

async function atHerDesk(season) {
  const [judge] = season.judges
  await new ScoringPlan(season.period).open('interview', { by })
  const link = `/en/judge/${await judge.issueLink({ by })}`
  const visitor = new Visitor()
  await visitor.get(link)
  const score = (number, typed) => visitor.submit(`[data-number=${number}] form`, { score: typed })
  return { ...season, judge, link, visitor, score }
}

test.group('A judge’s page, without script', () => {
  test('saves each score once, and locks the part with a receipt code', async ({ assert }) => {
    const { visitor, score, judge, entries, link } = await atHerDesk(await createSeason())
    await judge.recuseFrom([entries[3].candidateId], { by })
    const stale = await visitor.get(link)
    for (const typed of ['８．５', '８．５', '9']) {
      visitor.page = stale
      await score(1, typed)
    }
    assert.equal(await count('scores'), 2)
    assert.equal(visitor.page.textOf('[data-number=1] [role=status]'), 'Saved: 9')

    const refused = await score(2, '11')
    assert.include(refused.notice, 'from 0 to 10')
    assert.equal(refused.$('[data-number=2] [name=score]').val(), '11')
    assert.include((await visitor.submit('[data-submit-part]')).notice, '2 candidates have no')

    await score(2, '0')
    const open = await score(3, '7.25')
    const submitted = await visitor.submit('[data-submit-part]')
    assert.match(submitted.textOf('[data-receipt-code]'), /^(\w{5}-){3}\w{5}$/)
    assert.lengthOf(submitted.$('form'), 0)
    visitor.page = open
    assert.include((await score(1, '1')).notice, 'submitted and is locked')
  })

  test('shows her own scores and nobody else’s', async ({ assert }) => {
    const { visitor, link, period, judge, entries } = await atHerDesk(await createScoredSeason())
    const place = { candidateId: entries[0].candidateId, part: 'interview', judgeId: judge.id }
    await new ScoreBook(period).correct({ ...place, score: 5.5 }, { by, reason: 'Misread' })
    const page = await visitor.get(link)
    const shown = page.$('[data-saved]').map((_, line) => line.attribs['data-saved'])
    assert.deepEqual([...shown], ['5.5', '9', '8', '4'])
    assert.notInclude(page.body, '4.25')
    assert.include(page.textOf('[data-number=1]'), 'Corrected by the organiser')
  })

  test('says when the part is closed, the result certified or the link revoked', async ({
    assert,
  }) => {
    const { visitor, link, period, judge, score } = await atHerDesk(await createScoredSeason())
    await new ScoringPlan(period).close('interview', { by })
    assert.include((await score(1, '1')).notice, 'not open')
    await closeAndCertify(period)
    assert.include((await visitor.get(link)).textOf('[data-part-state]'), 'result is certified')
    await judge.revokeLink({ by })
    const dead = await visitor.get(link)
    assert.equal(dead.status, 404)
    assert.include(dead.text, 'revoked')
  })

  test('keeps her link out of referrers, caches and logs', async ({ assert }) => {
    const { visitor, link } = await atHerDesk(await createSeason())
    for (const { headers } of [visitor.page, await visitor.post(`${link}/scores`)]) {
      assert.equal(headers.get('referrer-policy'), 'no-referrer')
      assert.equal(headers.get('cache-control'), 'no-store')
      assert.isEmpty(headers.getSetCookie())
    }
    assert.equal(scrub(`Cannot GET:${link}/state`), 'Cannot GET:/en/judge/[hidden]/state')
  })
})
