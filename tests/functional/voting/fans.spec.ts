import { test } from '@japa/runner'
import db from '@adonisjs/lucid/services/db'
import { EntryFactory } from '#database/factories/entry_factory'
import { UserFactory } from '#database/factories/user_factory'
import { VotingPeriodFactory } from '#database/factories/voting_period_factory'
import { signIn } from '#tests/support/accounts'
import { at } from '#tests/support/clock'
import { castFreeVotes, createContest } from '#tests/support/contest'
import { count } from '#tests/support/database'
import { Visitor } from '#tests/support/visitor'

const pathOf = ({ candidateId }) => `/en/candidates/${candidateId}`

test.group('A supporter', () => {
  test('left out of the top ten sees her own row, and is in the whole ranking', async ({
    assert,
  }) => {
    const [entry] = (await createContest()).entries
    await castFreeVotes(entry, 50)
    const account = await UserFactory.merge({ nickname: 'はな' }).create()
    await account.castFreeVoteFor(entry.candidateId)

    const page = await Visitor.as(account).get(pathOf(entry))
    assert.equal(page.textOf('.my-support__row'), '1st はな You 1 vote')
    assert.notInclude(page.textOf('.supporters'), 'はな')

    const stranger = new Visitor()
    const first = await stranger.get(page.$('a[href$=supporters]').attr('href'))
    assert.lengthOf(first.textsOf('.supporters li'), 50)
    const second = await stranger.get(first.$('[rel=next]').attr('href'))
    assert.deepEqual(second.textsOf('.supporters li'), ['1st はな 1 vote'])
    assert.deepEqual((await Visitor.as(account).get(second.url)).textsOf('.supporters li'), [
      '1st はな You 1 vote',
    ])
    assert.equal((await stranger.get(`${first.path}?page=3`)).status, 404)
  })

  test('is listed nowhere while totals are hidden', async ({ assert }) => {
    const [entry] = (await createContest(['アリサ'], { resultsVisibility: 'ranks' })).entries
    const account = await UserFactory.create()
    await account.castFreeVoteFor(entry.candidateId)
    const page = await Visitor.as(account).get(`${pathOf(entry)}/supporters`)
    assert.equal(page.status, 200)
    assert.lengthOf(page.$('.supporters, [data-my-support], [data-votes]'), 0)
  })

  test('is led to the nickname’s own field', async ({ assert }) => {
    const [entry] = (await createContest()).entries
    const [{ userId }] = await castFreeVotes(entry)
    const visitor = Visitor.as({ id: userId, sessionVersion: 0 })
    const link = (await visitor.get(pathOf(entry))).$('[data-my-support] a').attr('href')
    assert.isTrue((await visitor.get(link)).$(`#${link.split('#')[1]}`).is('input'))
  })
})

test.group('A nickname', () => {
  const FAMILY = '👨‍👩‍👧‍👦'
  const save = async (nickname) => {
    const account = await UserFactory.create()
    const visitor = Visitor.as(account)
    await visitor.get('/en/me')
    const page = await visitor.submit('[name=nickname]', { nickname })
    return { error: page.textOf('.field__error'), saved: (await account.refresh()).nickname }
  }

  test('is counted in characters as people see them', async ({ assert }) => {
    for (const name of [
      FAMILY.repeat(3),
      FAMILY.repeat(20),
      'Stafford',
      '非公式ファン',
      '匿名希望の父',
    ]) {
      assert.equal((await save(name)).saved, name)
    }
    assert.include((await save(FAMILY.repeat(21))).error, 'at most 20')
  })

  test('cannot pass for the organiser or an anonymous supporter', async ({ assert }) => {
    const names = ['運営事務局', '運 営', 'Anonymous supporter', 'ＡＮＯＮＹＭＯＵＳ・supporter']
    for (const name of [...names, '匿名のｻﾎﾟｰﾀｰ', '【公式】はな', 'Staff', '運\u200b営']) {
      const { error, saved } = await save(name)
      assert.deepEqual([saved, /organiser/.test(error)], [null, true], name)
    }
  })

  test('that looks blank is none', async ({ assert }) => {
    for (const name of ['\u2800', '\u3164\u2800 ', '\u0301', '\u{1D159}']) {
      assert.isNull((await save(name)).saved)
    }
  })
})

test.group('A fan who pressed Vote and signed in', () => {
  test('is told that one tap remains, and it casts her vote', async ({ assert }) => {
    const [entry] = (await createContest()).entries
    const visitor = new Visitor()
    const page = await signIn(visitor, { next: pathOf(entry), id: '7' })
    assert.include(page.notice, 'Your vote has not been cast yet')
    assert.equal(await count('votes'), 0)
    assert.include((await visitor.submit('[data-arrival] button')).notice, 'Thank you')

    const again = await signIn(new Visitor(), { next: pathOf(entry), id: '7' })
    assert.include(again.notice, 'No new vote was cast')
    assert.include(again.notice, 'comes on Sat, 11 Apr 2026, 00:00 Japan Time')
  })
})

test.group('Rounds', () => {
  test('are named, and one who did not go through is not said to be closed', async ({ assert }) => {
    const { entries } = await createContest(['アリサ', 'エマ'], { nameEn: 'Heats' })
    await castFreeVotes(entries[0], 2)
    const voter = Visitor.as(await UserFactory.create())
    await voter.get(pathOf(entries[1]))
    await db.from('voting_periods').update({ is_active: false })
    const attributes = { nameEn: 'Final', startsAt: at('2026-04-10T00:00:00') }
    const period = await VotingPeriodFactory.merge(attributes).create()
    await EntryFactory.merge({ period, candidateId: entries[0].candidateId }).create()

    const refused = await voter.submit('#vote button')
    assert.include(refused.notice, 'not standing in the current round')
    assert.include(refused.textOf('#vote'), 'not standing in the current round')
    assert.equal(refused.textOf('[data-round]'), 'Results of Heats')
    for (const path of [pathOf(entries[0]), '/en/ranking']) {
      assert.match((await voter.get(path)).textOf('[data-round]'), /^Final Each round counts/)
    }
  })

  test('show no rank before their first vote', async ({ assert }) => {
    const { entries } = await createContest()
    const ranksOn = async (path) => (await new Visitor().get(path)).$('[data-rank]').length
    const paths = ['/', '/ranking', pathOf(entries[0])]
    for (const path of paths) assert.equal(await ranksOn(path), 0)
    await castFreeVotes(entries[0])
    for (const path of paths) assert.isAbove(await ranksOn(path), 0)
  })
})
