import { test } from '@japa/runner'
import { appUrl } from '#config/app'
import { EntryFactory } from '#database/factories/entry_factory'
import { UserFactory } from '#database/factories/user_factory'
import { VotingPeriodFactory } from '#database/factories/voting_period_factory'
import Vote from '#models/vote'
import { addPhoto, jpeg } from '#tests/support/candidates'
import { at, travel, travelTo } from '#tests/support/clock'
import { TESTER, castFreeVotes, createContest } from '#tests/support/contest'
import { rows } from '#tests/support/database'
import { Visitor } from '#tests/support/visitor'

const open = (path) => new Visitor().get(path)

async function contestWith(totals, periodAttributes = {}) {
  const contest = await createContest([...'ABCDEFG'].slice(0, totals.length), periodAttributes)
  for (const [index, votes] of totals.entries()) await castFreeVotes(contest.entries[index], votes)
  return {
    ...contest,
    paths: contest.entries.map(({ candidateId }) => `/candidates/${candidateId}`),
  }
}

test.group('Totals and ranks', () => {
  test('10, 7, 7 and 3 rank 1, 2, 2 and 4 everywhere', async ({ assert }) => {
    const { period, paths } = await contestWith([3, 7, 10, 7])

    const home = await open('/')
    assert.deepEqual(home.textsOf('[data-name]'), ['A', 'B', 'C', 'D'])
    assert.deepEqual(home.textsOf('[data-rank]'), ['4', '2', '1', '2'])
    assert.deepEqual(home.textsOf('[data-votes]'), ['3', '7', '10', '7'])

    for (const page of [await open('/ranking'), await open(`/periods/${period.id}`)]) {
      assert.deepEqual(page.textsOf('[data-name]'), ['C', 'B', 'D', 'A'])
      assert.deepEqual(page.textsOf('[data-rank]'), ['1', '2', '2', '4'])
      assert.deepEqual(page.textsOf('.podium__name'), ['C', 'B', 'D'])
    }

    const scores = []
    for (const path of paths) {
      const page = await open(`/en${path}`)
      scores.push([page.textOf('.score [data-rank]'), page.textOf('[data-gap]')])
    }
    assert.deepEqual(scores, [
      ['4', '4 votes behind 2nd place'],
      ['2', '3 votes behind 1st place'],
      ['1', '3 votes ahead of 2nd place'],
      ['2', '3 votes behind 1st place'],
    ])
  })

  test('the API answers in the documented shape', async ({ assert }) => {
    const { period, entries } = await contestWith([1, 2])
    await entries[0].candidate.merge({ nameEn: null }).save()
    await entries[1].candidate.merge({ nameEn: 'Bea' }).save()
    const photo = await addPhoto(entries[1].candidateId)
    const { json, headers } = await open('/api/v1/ranking')

    assert.equal(headers.get('access-control-allow-origin'), '*')
    assert.deepEqual(json, {
      data: [
        {
          rank: 1,
          votes: 2,
          candidate: {
            id: entries[1].candidateId,
            number: 2,
            name: 'B',
            nameEn: 'Bea',
            url: `${appUrl}/candidates/${entries[1].candidateId}`,
            photoUrl: `${appUrl}/photos/${photo.id}/${photo.version}/portrait-60.webp`,
          },
          division: null,
          divisionRank: null,
        },
        {
          rank: 2,
          votes: 1,
          candidate: {
            id: entries[0].candidateId,
            number: 1,
            name: 'A',
            nameEn: null,
            url: `${appUrl}/candidates/${entries[0].candidateId}`,
            photoUrl: null,
          },
          division: null,
          divisionRank: null,
        },
      ],
      meta: {
        period: {
          id: period.id,
          name: 'ファイナル',
          startsAt: '2026-04-01T00:00:00+09:00',
          endsAt: '2026-04-30T23:59:59+09:00',
        },
        visibility: 'full',
        provisional: true,
        asOf: '2026-04-10T12:00:00+09:00',
      },
    })
  })

  test('a podium never splits a tie, nor shows anyone without votes')
    .with([
      [[0, 0, 0], []],
      [[2, 1, 1, 1], ['A']],
      [[1, 0, 0], ['A']],
      [[1, 1, 1, 1], []],
    ])
    .run(async ({ assert }, [totals, names]) => {
      await contestWith(totals)
      assert.deepEqual((await open('/ranking')).textsOf('.podium__name'), names)
    })

  test('the chart counts by contest day', async ({ assert }) => {
    const { entries } = await contestWith([0, 0], { startsAt: at('2026-04-08') })
    travelTo('2026-04-08T23:59:59')
    await castFreeVotes(entries[0], 2)
    travelTo('2026-04-10T00:00:00')
    await castFreeVotes(entries[1], 1)

    const page = await open('/ranking')
    assert.deepEqual(page.textsOf('.daily tbody :is(th, td)'), [
      ...['4/10', '1', '0', '1'],
      ...['4/9', '0', '0', '0'],
      ...['4/8', '2', '2', '0'],
    ])
  })

  test('a withdrawn candidate leaves the listings, and those behind her move up', async ({
    assert,
  }) => {
    const { entries } = await contestWith([2, 1])
    await entries[0].withdraw({ by: TESTER, reason: 'test' })

    for (const page of [await open('/'), await open('/ranking')]) {
      assert.deepEqual([page.textsOf('[data-name]'), page.textsOf('[data-rank]')], [['B'], ['1']])
    }
  })

  test('a past period keeps its results, and its candidates their pages', async ({ assert }) => {
    const { period, paths } = await contestWith([1, 2])
    await period.merge({ isActive: false }).save()
    await EntryFactory.with('period', 1, (it) => it.merge({ name: '次の回' }))
      .with('candidate', 1, (her) => her.merge({ name: 'Z' }))
      .create()

    assert.deepEqual((await open('/ranking')).textsOf('[data-name]'), ['Z'])
    assert.deepEqual((await open(`/periods/${period.id}`)).textsOf('[data-votes]'), ['2', '1'])
    assert.lengthOf((await open('/periods')).$('.period-card'), 2)
    assert.include((await open(paths[0])).textOf('#vote'), '現在のラウンドに出場していない')
  })

  test('a rotating order lets each candidate be first in turn', async ({ assert }) => {
    await contestWith([0, 0, 0], { rotatesOrder: true })
    const firsts = []
    for (let minute = 0; minute < 3; minute++, travel({ minutes: 1 })) {
      firsts.push((await open('/')).textsOf('[data-name]')[0])
    }
    assert.sameMembers(firsts, ['A', 'B', 'C'])
  })
})

test.group('Hidden results', () => {
  /** Everything that a signed-out reader can fetch about the standings. */
  async function everything({ period, paths }) {
    const all = ['/', '/ranking', '/api/v1/ranking', `/periods/${period.id}`, ...paths]
    const pages = await Promise.all(all.map(open))
    return pages.map(({ body }) => body)
  }

  test('while hidden, votes change not one byte of any page', async ({ assert }) => {
    const contest = await contestWith([2, 1, 0], { resultsHiddenFrom: at('2026-04-10T12:00') })
    const before = await everything(contest)
    await castFreeVotes(contest.entries[2], 5)
    assert.deepEqual(await everything(contest), before)
  })

  test('with ranks only, votes that keep the order change nothing', async ({ assert }) => {
    const contest = await contestWith([1, 3, 0], { resultsVisibility: 'ranks' })
    const before = await everything(contest)
    await castFreeVotes(contest.entries[1], 4)
    await castFreeVotes(contest.entries[0], 2)

    assert.deepEqual(await everything(contest), before)
    assert.deepEqual((await open('/ranking')).textsOf('[data-name]'), ['B', 'A', 'C'])
  })

  test('a voter is not told her place among the supporters', async ({ assert }) => {
    const { entries, paths } = await contestWith([1], { resultsVisibility: 'hidden' })
    const voter = await UserFactory.create()
    await Vote.castFree(voter, entries[0])
    assert.lengthOf((await Visitor.as(voter).get(paths[0])).$('[data-my-support], [data-votes]'), 0)
  })
})

test.group('A candidate’s page', () => {
  test('shows every field as text, in the reader’s language where there is one', async ({
    assert,
  }) => {
    const { candidateId } = await EntryFactory.with('period')
      .with('candidate', 1, (her) =>
        her.merge({
          name: '<b>アリサ</b>',
          nameEn: 'Arisa',
          hometown: '東京',
          hometownEn: 'Tokyo',
          age: 23,
          heightCm: 168.5,
          occupation: 'モデル',
          hobbies: ['ヨガ', 'カメラ'],
          achievements: ['TOEIC900点'],
          motto: '継続は力なり',
          dream: '学ぶ場を届ける',
          message: '一段落目\n二行目\n\n<script>二段落目</script>',
          socialLinks: ['https://example.com/arisa'],
        })
      )
      .create()

    const page = await open(`/candidates/${candidateId}`)
    assert.equal(page.textOf('h1'), '<b>アリサ</b>')
    assert.deepEqual(page.textsOf('.facts dd'), [
      '東京',
      '23歳',
      '168.5 cm',
      'モデル',
      'ヨガ カメラ',
      'TOEIC900点',
      '継続は力なり',
      '学ぶ場を届ける',
      'example.com/arisa',
    ])
    assert.deepEqual(page.textsOf('.profile__message p'), [
      '一段落目 二行目',
      '<script>二段落目</script>',
    ])

    const english = await open(`/en/candidates/${candidateId}`)
    assert.equal(english.textOf('h1'), 'Arisa')
    assert.includeMembers(english.textsOf('.facts dd'), ['Tokyo', 'モデル'])
  })

  test('has share links, and her photo for link previews', async ({ assert }) => {
    const { entries, paths } = await contestWith([0])
    await addPhoto(entries[0].candidateId, jpeg('red', 600, 800))
    const { $ } = await open(paths[0])

    const hosts = $('.share a')
      .toArray()
      .map(({ attribs }) => new URL(attribs.href))
    assert.deepEqual(
      hosts.map(({ host }) => host),
      ['social-plugins.line.me', 'x.com', 'www.facebook.com']
    )
    for (const { search } of hosts) assert.include(search, encodeURIComponent(appUrl + paths[0]))
    const preview = await open($('meta[property="og:image"]').attr('content'))
    assert.equal(preview.headers.get('content-type'), 'image/jpeg')
  })

  test('names a supporter only by the nickname that she chose', async ({ assert }) => {
    const { entries, paths } = await contestWith([0])
    const shy = await UserFactory.merge({
      name: '本名 花子',
      email: 'hanako@example.com',
      providerId: '987654321',
    }).create()
    await Vote.castFree(shy, entries[0])
    travel({ days: 1 })
    await Vote.castFree(shy, entries[0])
    await Vote.castFree(await UserFactory.merge({ nickname: 'ことり' }).create(), entries[0])

    const page = await open(paths[0])
    assert.deepEqual(page.textsOf('.supporters li'), [
      '1位 匿名のサポーター 2 票',
      '2位 ことり 1 票',
    ])
    for (const { body } of [page, await open('/api/v1/ranking'), await open('/ranking')]) {
      assert.notMatch(body, /本名|hanako|987654321/)
    }
  })

  test('is 404 until she stands in a public period, and once she is taken down', async ({
    assert,
  }) => {
    const { paths } = await contestWith([0])
    const draft = await VotingPeriodFactory.apply('draft').create()
    const { candidateId } = await EntryFactory.merge({ period: draft }).with('candidate').create()
    await rows('update candidates set taken_down_at = created_at where id <> ?', [candidateId])

    for (const path of [
      paths[0],
      `/candidates/${candidateId}`,
      `/periods/${draft.id}`,
      '/candidates/99999999999',
      '/candidates/x',
    ]) {
      const page = await open(path)
      assert.deepEqual([page.status, page.textOf('h1')], [404, 'ページが見つかりません'])
    }
  })
})

test.group('Error pages', () => {
  test('with no active period, home and ranking are a designed 503', async ({ assert }) => {
    for (const path of ['/en', '/en/ranking']) {
      const page = await open(path)
      assert.deepEqual([page.status, page.textOf('h1')], [503, 'No voting is being held right now'])
    }
    assert.equal((await open('/api/v1/ranking')).json.error.code, 'no_active_period')
    assert.equal((await open('/periods')).status, 200)
  })

  test('a fault is a designed 500 that tells nothing of its cause', async ({ assert, cleanup }) => {
    await contestWith([0])
    await rows('alter table entry_tallies rename to mislaid')
    cleanup(() => rows('alter table mislaid rename to entry_tallies'))

    const page = await open('/')
    assert.deepEqual([page.status, page.textOf('h1')], [500, 'エラーが発生しました'])
    assert.notInclude(page.body + (await open('/api/v1/ranking')).body, 'entry_tallies')
  })

  test('the language link of an odd address stays on this site', async ({ assert }) => {
    const page = await open('/en//example.com/x')
    assert.equal(page.$('a[hreflang=ja]').attr('href'), '/example.com/x')
  })
})
