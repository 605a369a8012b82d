import { test } from '@japa/runner'
import { VotingPeriodFactory } from '#database/factories/voting_period_factory'
import Division from '#models/division'
import Judge from '#models/scoring/judge'
import ScoringChange from '#models/scoring/scoring_change'
import Title from '#models/scoring/title'
import { resultOf } from '#queries/scoring/result'
import ScoreBook from '#services/scoring/score_book'
import ScoreCard from '#services/scoring/score_card'
import ScoringPlan from '#services/scoring/scoring_plan'
import { castFreeVotes, TESTER as by } from '#tests/support/contest'
import { count, refusalOf } from '#tests/support/database'
import { closeAndCertify } from '#tests/support/ledger'
import { createScoredSeason, createSeason, SCORING } from '#tests/support/season'

const reason = '入力の誤り'

test.group('Scoring | rules', () => {
  test('the result combines the parts, breaks a tie and gives the titles', async ({ assert }) => {
    const { period } = await createScoredSeason()
    const { rows, missing } = await resultOf(period)

    assert.isEmpty(missing)
    assert.deepEqual(
      rows.map((it) => [it.name, it.shownScore, it.rank, it.divisionRank, it.tie?.brokenBy.key]),
      [
        ['エマ', '88.000', 1, 1, undefined],
        ['サクラ', '74.000', 2, 1, 'interview'],
        ['アリサ', '74.000', 3, 2, 'interview'],
        ['ユイ', '32.000', 4, 2, undefined],
      ]
    )
    assert.deepEqual(
      rows.map(({ titles }) => titles.map(({ name }) => name)),
      [['グランプリ'], ['準グランプリ', '西日本代表'], ['ファン賞'], ['協賛社賞']]
    )
  })

  test('a judge scores an open part, once for each id, until she submits', async ({ assert }) => {
    const { period, entries, judges } = await createSeason()
    const card = new ScoreCard(judges[0], 'interview')
    const enter = (at, score, clientId) =>
      card.enter({ candidateId: entries[at].candidateId, score, clientId })

    await assert.rejects(() => enter(0, 8, 'a'), /not open/)
    await new ScoringPlan(period).open('interview', { by })
    for (const bad of ['10.01', '8.123', '-1', '', '.', '8,5', '1e1']) {
      await assert.rejects(() => enter(0, bad, 'a'), /from 0 to 10/)
    }
    await Promise.all([enter(0, '８．５', 'a'), enter(0, '８．５', 'a')])
    await enter(0, 9, 'b')
    await assert.rejects(() => card.submit(), /3 candidates have no score/)

    await judges[0].recuseFrom([entries[3].candidateId], { by })
    await assert.rejects(() => enter(3, 7, 'c'), /recused/)
    await enter(1, 0, 'd')
    await enter(2, 10, 'e')
    const { receiptCode } = await card.submit()

    assert.equal((await card.submit()).receiptCode, receiptCode)
    assert.equal((await enter(0, 8.5, 'a')).value, 8.5)
    await assert.rejects(() => enter(0, 1, 'f'), /locked/)
    assert.equal(await count('scores'), 4)
  })

  test('a correction is a new record with a reason', async ({ assert }) => {
    const { period, entries, judges } = await createScoredSeason()
    const { candidateId } = entries[0]
    const score = { candidateId, part: 'interview', judgeId: judges[0].id, score: 5.03 }

    await assert.rejects(() => new ScoreBook(period).record([score], { by }), /reason/)
    await new ScoreBook(period).correct(score, { by, reason })

    assert.equal((await resultOf(period)).rows[1].shownScore, '74.040')
    assert.equal(await count('changes', { action: 'score.correct', period_id: period.id }), 1)
    assert.equal(await refusalOf('update scores set hundredths = 0'), 'scores_append_only')
    await assert.rejects(() => judges[0].remove({ by }), /cannot be deleted/)
    await assert.rejects(() => judges[0].recuseFrom([candidateId], { by }), /reason/)
  })

  test('after a vote, the scoring and her division change only with a reason', async ({
    assert,
  }) => {
    const { period, entries, divisions } = await createSeason()
    const changed = { ...SCORING, tieBreak: [] }
    await castFreeVotes(entries[0])

    await assert.rejects(() => new ScoringPlan(period).set(changed, { by }), /takes a reason/)
    assert.equal(
      await refusalOf('update voting_periods set scoring = null'),
      'scoring_changed_with_reason'
    )
    await assert.rejects(() => entries[0].moveToDivision(null, { by }), /takes a reason/)
    await entries[1].moveToDivision(divisions[1].id, { by })

    await new ScoringPlan(period).set(changed, { by, reason })
    await divisions[0].remove({ by, reason })
    assert.equal((await ScoringChange.of(period.id))[0].reason, reason)
    assert.isNull((await entries[0].refresh()).divisionId)
  })

  test('one who has a score keeps her entry and her number', async ({ assert }) => {
    const { period, entries } = await createSeason()
    const [her] = entries
    const score = { candidateId: her.candidateId, part: 'stream', judgeId: null, score: '1,200' }
    await new ScoreBook(period).record([score], { by })

    assert.match((await her.refusalToRemove()).message, /has scores/)
    await assert.rejects(() => her.remove({ by }), /has scores/)
    await assert.rejects(() => her.candidate.remove({ by }), /has scores/)
    await assert.rejects(() => her.renumber(9, { by }), /has scores/)
  })

  test('certification freezes it all, but for a judge’s link', async ({ assert }) => {
    const { period, entries, judges, titles, divisions } = await createScoredSeason()
    const token = await judges[0].issueLink({ by })
    await new ScoringPlan(period).open('interview', { by })
    await closeAndCertify(period)
    const mark = { candidateId: entries[0].candidateId, score: 1, clientId: 'a' }

    for (const act of [
      () => new ScoreCard(judges[0], 'interview').enter(mark),
      () => new ScoringPlan(period).set(null, { by, reason }),
      () => Judge.add(period, { name: '新任' }, { by }),
      () => judges[1].recuseFrom([mark.candidateId], { by, reason }),
      () => titles[0].remove({ by }),
      () => titles[0].move('down', { by }),
      () => divisions[0].rename({ name: '北日本' }, { by }),
    ]) {
      await assert.rejects(act, /certified/)
    }
    assert.equal((await Judge.findByToken(token)).id, judges[0].id)
    await judges[0].revokeLink({ by })
    assert.isNull(await Judge.findByToken(token))
  })

  test('a draft is deleted with its divisions, judges and titles', async ({ assert }) => {
    const period = await VotingPeriodFactory.apply('draft').create()
    const { id: divisionId } = await Division.add(period, { name: '九州' }, { by })
    await Title.add(period, { name: '九州代表', rule: 'division', divisionId }, { by })
    await Judge.add(period, { name: '一人目' }, { by })

    assert.equal((await Judge.add(period, { name: '二人目' }, { by })).letter, 'B')
    assert.isTrue(period.awaitsReveal)
    await period.remove({ by })
    assert.equal(await count('divisions'), 0)
  })
})
