import { test } from '@japa/runner'
import Judge from '#models/scoring/judge'
import ScoreBook from '#services/scoring/score_book'
import { runCommand } from '#tests/support/ace'
import { castFreeVotes, createContest, TESTER as by } from '#tests/support/contest'
import { closeAndCertify, downloadLedger, recordsOf, recount } from '#tests/support/ledger'
import { createScoredSeason, createSeason, reveal } from '#tests/support/season'
import { staffVisitor } from '#tests/support/staff'
import { Visitor } from '#tests/support/visitor'

const get = (path) => new Visitor().get(path)

async function isHashesOnly(period) {
  const ledger = await downloadLedger(period)
  return recordsOf(ledger, 'hidden').length > 0 && !/"salt"/.test(ledger)
}

test.group('Scoring | certifying and revealing', () => {
  test('certifying waits for every score, and signs what it showed', async ({ assert }) => {
    const { period, entries, judges, titles } = await createScoredSeason()
    const owner = await staffVisitor()
    const book = new ScoreBook(period)
    const late = await Judge.add(period, { name: '遅れた審査員' }, { by })

    assert.match((await runCommand('period:certify')).stderr, /4 scores are still missing/)
    await late.remove({ by })
    await entries[3].withdraw({ by, reason: '辞退' })
    assert.match((await runCommand('period:certify')).stderr, /“協賛社賞” is given by hand/)
    await titles[4].remove({ by })

    const page = await owner.get(`/en/admin/ledger/${period.id}/certification/new`)
    assert.include(page.textOf('[data-titles]'), 'Grand Prix No. 2 エマ')
    assert.include(page.text, 'No. 3 サクラ Tie broken by Interview 2 74.000')
    const { candidateId } = entries[0]
    const score = { candidateId, part: 'interview', judgeId: judges[0].id, score: 6 }
    await book.correct(score, { by, reason: '転記の誤り' })

    assert.include((await owner.submit('[name=shown]')).text, 'Something changed')
    const certificate = await owner.submit('[name=shown]')
    assert.include(certificate.textOf('[data-places]'), '2 No. 1 アリサ 75.333')
  })

  test('nothing tells the result until it is revealed', async ({ assert }) => {
    const { period } = await createScoredSeason()
    const api = `/api/v1/periods/${period.id}/result`
    assert.match((await runCommand('period:reveal')).stderr, /Certify/)
    assert.isTrue(await isHashesOnly(period))
    await closeAndCertify(period)

    assert.equal((await get(api)).status, 404)
    assert.isTrue(await isHashesOnly(period))
    assert.notMatch((await get(`/periods/${period.id}/certificate`)).text, /エマ|88\.0|グランプリ/)
    const whole = `/admin/ledger/${period.id}/ledger.jsonl`
    assert.equal((await (await staffVisitor('editor')).get(whole)).status, 403)
    const { body } = await (await staffVisitor('auditor')).get(whole)
    assert.include((await recount(body)).stdout, 'グランプリ: エマ')

    const owner = await staffVisitor()
    const asked = await owner.get(`/en/admin/periods/${period.id}/reveal`)
    assert.include(asked.text, 'Combined result: every place.')
    await owner.submit('[name=shown]')

    assert.isFalse(await isHashesOnly(period))
    assert.include(
      (await get(`/en/periods/${period.id}/certificate`)).text,
      'Grand Prix No. 2 エマ'
    )
    assert.containSubset((await get(api)).json.data[0], {
      rank: 1,
      score: 88,
      candidate: { number: 2, name: 'エマ' },
      division: '東日本',
      parts: [{ key: 'interview', figure: 9.5, share: 0.95, points: 38 }],
      titles: ['グランプリ'],
    })
  })

  test('the scoring is public in the ledger until there is a score', async ({ assert }) => {
    const { period } = await createSeason()
    assert.lengthOf(recordsOf(await downloadLedger(period), 'scoring'), 1)
  })

  test('a top N keeps back the other places, and fan shares below its own', async ({ assert }) => {
    const { period } = await createScoredSeason()
    await closeAndCertify(period)
    await runCommand('period:reveal', '--top=2', '--fan-top=2')

    const { data } = (await get(`/api/v1/periods/${period.id}/result`)).json
    assert.deepEqual(
      data.map((it) => [it.candidate.name, it.rank, it.divisionRank, it.score, it.parts.length]),
      [
        ['エマ', 1, 1, 88, 3],
        ['サクラ', 2, 1, 74, 0],
        ['アリサ', null, null, null, 0],
        ['ユイ', null, null, null, 0],
      ]
    )
    const certificate = await get(`/periods/${period.id}/certificate`)
    assert.lengthOf(certificate.$('[data-places] tbody tr'), 2)
    assert.lengthOf(certificate.$('[data-result] tbody tr'), 2)
    assert.isTrue(await isHashesOnly(period))

    await reveal(period, { placesShown: null, fanPlacesShown: null })
    assert.isFalse(await isHashesOnly(period))
  })

  test('the fan ranking’s top N leaves the rest in display order, with no figures', async ({
    assert,
  }) => {
    const { period, entries } = await createContest(['アリサ', 'エマ', 'サクラ'])
    for (const [at, votes] of [1, 2, 3].entries()) await castFreeVotes(entries[at], votes)
    const owner = await staffVisitor()
    await owner.get(`/admin/periods/${period.id}/display`)
    await owner.submit('[name=fanPlacesShown]', { fanPlacesShown: '１' })

    const { data } = (await get('/api/v1/ranking')).json
    assert.deepEqual(
      data.map(({ candidate, rank, votes }) => [candidate.name, rank, votes]),
      [
        ['サクラ', 1, 3],
        ['アリサ', null, null],
        ['エマ', null, null],
      ]
    )
    const [, second, first] = entries.map(({ candidateId }) => `/candidates/${candidateId}`)
    for (const path of ['/', '/ranking', '/audit', first, second, `${second}/supporters`]) {
      const page = await get(path)
      assert.equal(page.status, 200)
      assert.notMatch(page.text, /null|undefined|NaN/)
      assert.isEmpty(page.textsOf('[data-rank]').filter((rank) => rank !== '1'))
      assert.lengthOf(page.$('[data-gap]'), 0)
    }
    assert.deepEqual((await get('/ranking')).textsOf('.daily__legend li'), ['サクラ'])
    assert.notInclude((await get('/audit')).textOf('#totals'), 'エマ')
    assert.lengthOf((await get(second)).$('#supporters'), 0)
    assert.isTrue(await isHashesOnly(period))
  })
})
