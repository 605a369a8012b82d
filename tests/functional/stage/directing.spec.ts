import { test } from '@japa/runner'
import Stage from '#models/stage/stage'
import { scrub } from '#operations/log_scrubbing'
import { travel } from '#tests/support/clock'
import { castFreeVotes, createContest, TESTER as by } from '#tests/support/contest'
import { closeAndCertify } from '#tests/support/ledger'
import { createScoredSeason, createSeason } from '#tests/support/season'
import { staffVisitor } from '#tests/support/staff'
import { Hall } from '#tests/support/stage'

async function certifiedFinal() {
  const season = await createScoredSeason()
  await closeAndCertify(season.period)
  return { ...season, hall: await Hall.of(season.period) }
}

test.group('Stage | the screen', () => {
  test('its link stays out of referrers, caches, logs and an auditor’s sight, and can be revoked', async ({
    assert,
  }) => {
    const hall = await Hall.of((await createContest()).period)
    const token = hall.link.split('/').at(-1)
    const { headers, body, $ } = await hall.screen()
    assert.equal(headers.get('referrer-policy'), 'no-referrer')
    assert.equal(headers.get('cache-control'), 'no-store')
    assert.lengthOf($('nav, form, main a'), 0)
    const auditor = await staffVisitor('auditor')
    const seen = [await auditor.get(`${hall.path}/edit`), await auditor.get('/admin/changes')]
    for (const text of [body, scrub(hall.link), ...seen.map((it) => it.body)]) {
      assert.notInclude(text, token)
    }

    await hall.owner.submit('form[action*="/link"]')
    assert.equal((await hall.screen()).status, 404)
    assert.equal(await hall.words(), 'This link does not work.')
  })

  test('counts down beside a QR code, and ranks only what is public', async ({ assert }) => {
    const { period, entries } = await createContest()
    await castFreeVotes(entries[1], 2)
    const hall = await Hall.of(period)

    await hall.show('vote')
    travel({ milliseconds: period.closesAt.diffNow().toMillis() - 90_000 })
    assert.include(await hall.words(), 'Closes in 00:01:30')
    assert.lengthOf((await hall.screen()).$('.slide__qr'), 1)

    await hall.show('ranking')
    assert.deepEqual((await hall.screen()).textsOf('.board li'), ['1 エマ 2'])
    await period.setDisplay({ resultsVisibility: 'ranks' }, { by })
    assert.deepEqual((await hall.screen()).textsOf('.board li'), ['1 エマ', '2 アリサ'])
    await period.setDisplay({ resultsVisibility: 'hidden' }, { by })
    assert.notInclude((await hall.screen()).body, 'エマ')

    await hall.show('vote')
    travel({ minutes: 2 })
    assert.equal(await hall.words(), 'Voting has closed Thank you for voting')
  })

  test('reveals a plain fan vote once it is certified, a tie together', async ({ assert }) => {
    const { period, entries } = await createContest(['アリサ', 'エマ', 'サクラ', 'ユイ'])
    for (const [at, votes] of [1, 2, 1].entries()) await castFreeVotes(entries[at], votes)
    const hall = await Hall.of(period)
    assert.include((await hall.show('reveal')).notice, 'Only a certified result')

    await closeAndCertify(period)
    await hall.show('reveal')
    assert.deepEqual((await hall.runThrough()).slice(1, -1), [
      '2nd place',
      '2nd place No. 1 アリサ No. 3 サクラ',
      '1st place',
      '1st place No. 2 エマ',
    ])
  })
})

test.group('Stage | the director', () => {
  test('neither a double tap nor a second phone skips a step', async ({ assert }) => {
    const { hall } = await certifiedFinal()
    const first = await hall.show('reveal')
    assert.include(first.textOf('[data-monitor=next]'), '協賛社賞')
    const phones = [await staffVisitor(), await staffVisitor()]
    for (const phone of phones) await phone.get(hall.path)

    await Promise.all([hall.owner, phones[0]].map((it) => it.submit('[data-move=next]')))
    assert.include((await hall.owner.submit('[data-move=next]')).notice, 'double tap')
    travel({ minutes: 1 })
    assert.include((await phones[1].submit('[data-move=next]')).notice, 'already moved on')
    assert.equal(await hall.words(), '協賛社賞')

    await hall.tap()
    await hall.show('standby')
    assert.notInclude((await hall.screen()).body, 'ユイ')
    await hall.show('reveal')
    assert.equal(await hall.words(), '協賛社賞 No. 4 ユイ')
    await hall.tap('back')
    assert.equal(await hall.words(), '協賛社賞')
  })

  test('she sets the order, which the MC’s cards follow and a reveal fixes', async ({ assert }) => {
    const { hall, entries, titles } = await certifiedFinal()
    await entries[1].candidate.merge({ reading: 'えま' }).save()
    const { owner, path } = hall
    const edit = (key, verb) => owner.submit(`[data-item="${key}"] [value=${verb}]`)
    await owner.get(`${path}/edit`)
    await edit(`title:${titles[3].id}`, 'remove')
    await edit(`title:${titles[4].id}`, 'down')
    await owner.submit('select[name=item]', { item: 'place:4' })

    const cards = await owner.get(`${path}/cards`)
    assert.deepEqual(cards.textsOf('[data-card] h2'), [
      'ファン賞',
      '協賛社賞',
      '4th place',
      '3rd place',
      'Runner-up',
      'Grand Prix',
    ])
    assert.include(cards.textsOf('[data-card]').at(-1), 'えま エマ')
    assert.lengthOf(cards.$('[data-rehearsal]'), 0)

    const stale = await owner.get(`${path}/edit`)
    assert.include((await hall.show('reveal')).text, 'not in the running order: 西日本代表')
    await hall.tap()
    owner.page = stale
    assert.include((await edit('place:4', 'up')).notice, 'under way')
    assert.equal(await hall.words(), 'ファン賞')
  })

  test('a reveal that was tried out can be rewound without showing it', async ({ assert }) => {
    const { hall } = await certifiedFinal()
    await hall.show('reveal')
    assert.include((await hall.runThrough()).at(-1), 'エマ Grand Prix サクラ Runner-up 西日本代表')
    assert.include((await hall.show('standby')).text, 'left at step 14')
    await hall.owner.submit('form[action*="/steps"]')
    assert.lengthOf((await hall.screen()).$('[data-slide=standby]'), 1)
    await hall.show('reveal')
    assert.lengthOf((await hall.screen()).$('[data-slide=opening]'), 1)
  })

  test('a rehearsal is marked, matches its cards, and is the same whatever the result', async ({
    assert,
  }) => {
    const { period, entries, titles } = await createSeason()
    const hall = await Hall.of(period)
    const cards = await hall.owner.get(`${hall.path}/cards`)
    assert.lengthOf(cards.$('[data-card] [data-rehearsal]'), 6)
    const names = cards.textsOf('.cue-card__name')

    const other = entries.find(({ candidate }) => !['ユイ', names[0]].includes(candidate.name))
    await castFreeVotes(other, 3)
    await titles[4].revise({ ...titles[4].$attributes, candidateId: other.candidateId }, { by })
    await hall.show('rehearsal')
    const steps = await hall.runThrough()
    assert.deepEqual(
      steps.flatMap((words) => /No\. \d (.+)/.exec(words)?.[1] ?? []),
      names
    )
    assert.include((await hall.screen()).textOf('[data-rehearsal]'), 'REHEARSAL')
    assert.equal((await Stage.of(period)).revealStep, 0)
  })
})
