import { test } from '@japa/runner'
import { VotingPeriodFactory } from '#database/factories/voting_period_factory'
import Division from '#models/division'
import Judge from '#models/scoring/judge'
import { checkLedger } from '#services/ledger/checking'
import Rotation from '#services/periods/rotation'
import ScoreBook from '#services/scoring/score_book'
import ScoreCard from '#services/scoring/score_card'
import ScoringPlan from '#services/scoring/scoring_plan'
import { castFreeVotes, createContest, TESTER as by } from '#tests/support/contest'
import { closeAndCertify, downloadCheckpoint, downloadLedger } from '#tests/support/ledger'
import { recordsOf, recount, tamper } from '#tests/support/ledger'
import { resigned } from '#tests/support/resigning'
import { createScoredSeason, reveal, SCORING } from '#tests/support/season'
import { Visitor } from '#tests/support/visitor'

const reason = '転記の誤り'
const script = 'tests/upgrade/release_1/recount.mjs'

async function revealedSeason() {
  const season = await createScoredSeason()
  await closeAndCertify(season.period)
  await reveal(season.period)
  return season
}

test.group('Scoring | the recount', () => {
  test('it works out scores, places and titles, and finds a judge’s scores', async ({ assert }) => {
    const { period, entries, judges } = await createScoredSeason()
    const { candidateId } = entries[3]
    await new ScoringPlan(period).open('interview', { by })
    const { receiptCode } = await new ScoreCard(judges[1], 'interview').submit()
    const correction = { candidateId, part: 'interview', judgeId: judges[1].id, score: 1 }
    await new ScoreBook(period).correct(correction, { by, reason })
    await judges[2].recuseFrom([candidateId], { by, reason: '親族のため' })

    const proof = async () => (await new Visitor().get(`/receipts/${receiptCode}/proof.json`)).body
    const early = await recount(await downloadLedger(period), { proof: await proof() })
    assert.include(early.stdout, 'part interview as judge B, sealed')
    assert.notInclude(early.stdout + (await proof()), '9.50')
    const page = await new Visitor().get(`/en/receipts/${receiptCode}`)
    assert.include(page.body, 'Your scores are sealed')

    await closeAndCertify(period)
    await reveal(period)
    const ledger = await downloadLedger(period)
    const { stdout, stderr } = await recount(ledger, { args: ['--receipt', receiptCode] })

    assert.equal(stderr, '')
    assert.match(stdout, /2 +74\.000 +3 {2}サクラ \(1 in 西日本\)\n +3 +74\.000 +1 {2}アリサ/)
    assert.match(stdout, /4 +25\.000 +4 {2}ユイ/)
    assert.include(stdout, 'グランプリ: エマ')
    assert.match(stdout, /9\.50 +2 {2}エマ\n.*\n +1\.00 +4 {2}ユイ \(corrected: 転記の誤り\)/)
    for (const { name } of judges) assert.notInclude(ledger, name)
    assert.isEmpty((await checkLedger(period.id)).differences)
  })

  test('one changed score, weight, division or title fails, signed anew or not', async ({
    assert,
  }) => {
    const { period, entries, divisions } = await revealedSeason()
    const ledger = await downloadLedger(period)
    const [arisa, ema] = entries.map(({ candidateId }) => candidateId)
    const [east, west] = divisions.map(({ id }) => id)
    assert.equal((await recount(resigned(ledger))).exitCode, 0)
    assert.match((await recount(ledger.replace('"9.50"', '"9.51"'))).stderr, /differ from/)

    for (const [change, failure] of [
      [(it) => it.replace('"9.50"', '"9.51"'), /wrong for エマ/],
      [(it) => it.replace('"weight": 40', '"weight": 41'), /add up to 100/],
      [(it) => it.replace('"weight": 20', '"weight": 19').replace(': 40', ': 41'), /wrong for/],
      [(it) => it.replace('["interview", "fans"]', '["fans"]'), /wrong for/],
      [(it) => it.replace(`null, "division": ${east}}`, `null, "division": ${west}}`), /wrong for/],
      [(it) => it.replace(`"holders": [${ema}]`, `"holders": [${arisa}]`), /wrong candidate/],
      [(it) => it.replace(/("type":"score".*)"judge": "A"/, '$1"judge": "B"'), /correction/],
      [(it) => it.replace('"parts": null', '"parts": []'), /no judge/],
    ]) {
      assert.match((await recount(resigned(change(ledger)))).stderr, failure)
    }
  })

  test('the released script refuses a ledger that gained a scoring, in any guise', async ({
    assert,
  }) => {
    const { period, entries } = await createContest()
    await castFreeVotes(entries[0])
    const checkpoint = await downloadCheckpoint(period)
    const plain = await downloadLedger(period)
    assert.equal(recordsOf(plain)[0].format, 'tiara-ledger/1')
    assert.equal((await recount(plain, { script })).exitCode, 0)

    await new ScoringPlan(period).set(SCORING, { by, reason })
    const ledger = await downloadLedger(period)
    assert.equal(recordsOf(ledger)[0].format, 'tiara-ledger/2')
    assert.include((await recount(ledger, { checkpoint })).stdout, `ファン投票 40: ${reason}`)
    assert.equal((await recount(ledger, { script })).exitCode, 1)
    assert.equal((await recount(ledger.replace('ledger/2', 'ledger/1'), { script })).exitCode, 1)
  })

  test('what a draft was given enters its ledger when it opens', async ({ assert }) => {
    const period = await VotingPeriodFactory.apply('draft').create()
    await new ScoringPlan(period).set(SCORING, { by })
    await Division.add(period, { name: '九州' }, { by })
    await Judge.add(period, { name: '架空の審査員' }, { by })
    await new Rotation(period, { carry: 'none', by }).run()

    const types = recordsOf(await downloadLedger(period)).map(({ type }) => type)
    assert.deepEqual(types.slice(1, 5), ['opening', 'scoring', 'division', 'judge'])
    assert.isEmpty((await checkLedger(period.id)).differences)
  })

  test('the check names what was changed behind the ledger', async ({ assert }) => {
    const { period } = await revealedSeason()
    await tamper(`
      update scores set hundredths = 951 where hundredths = 950;
      update voting_periods set scoring = jsonb_set(scoring, '{tieBreak}', '[]');
      update divisions set name = '北日本' where name = '東日本';
      update entries set division_id = null, certified_rank = 1 where number = 4;
      update judges set recused_from = '[0]' where letter = 'A'`)

    const { differences } = await checkLedger(period.id)
    assert.sameMembers(
      [...new Set(differences.map(({ kind }) => kind))],
      ['score', 'scoring', 'division', 'assignment', 'judge', 'certified_rank', 'outcome']
    )
  })
})
