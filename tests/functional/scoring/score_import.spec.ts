import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test } from '@japa/runner'
import Judge from '#models/scoring/judge'
import Score from '#models/scoring/score'
import ScoreBook from '#services/scoring/score_book'
import { runCommand } from '#tests/support/ace'
import { TESTER as by } from '#tests/support/contest'
import { count } from '#tests/support/database'
import { createScoredSeason, createSeason } from '#tests/support/season'
import { staffVisitor } from '#tests/support/staff'

async function upload({ id }, content) {
  const owner = await staffVisitor()
  await owner.get(`/en/admin/periods/${id}/scores`)
  return {
    owner,
    page: await owner.submit('[name=sheet]', { sheet: new File([content], 's.csv') }),
  }
}

test.group('A sheet of scores', () => {
  test('is read as people type it, previewed, and adds a new judge', async ({ assert }) => {
    const { period } = await createSeason()
    const sheet = `面接の採点\n\n番号;審査項目;審査員;点数\nNo.１;面接;架空 花子;８．５点\n2;INTERVIEW;架空花子;7,25\n3;面接;架空 花子;\n1;Streaming;;12,000\n`
    const { owner, page } = await upload(period, sheet)
    assert.include(page.text, '“架空 花子” is not yet a judge')
    assert.include(page.text, 'Row 6 has no score')
    assert.equal(await count('scores'), 0)

    await owner.submit('[name=shown]')
    const scores = await Score.query().orderBy('id')
    assert.deepEqual(
      scores.map(({ value }) => value),
      [8.5, 7.25, 12_000]
    )
    assert.deepEqual((await Judge.findOrFail(scores[1].judgeId)).parts, ['interview'])
    assert.include((await owner.get(page.url)).text, 'already been imported')
  })

  test('is refused whole, with the row and column of each problem', async ({ assert }) => {
    const { period, judges, entries } = await createSeason()
    await judges[0].recuseFrom([entries[3].candidateId], { by })
    const rows = [
      '1,面接,X,8',
      '2,面接,X,10.5',
      '9,面接,X,8',
      '1,interview,x,7',
      '1,fans,,3',
      '1,配信,X,3',
      '3,面接,,3',
      `4,面接,${judges[0].name},3`,
    ]
    const { page } = await upload(period, ['Entry number,Part,Judge,Score', ...rows].join('\n'))
    const places = page
      .textsOf('[data-problems] li')
      .map((it) => /Row (\d+), column (\w)/.exec(it).slice(1).join(''))
    assert.deepEqual(places, ['3D', '4A', '5A', '6B', '7C', '8C', '9C'])
    assert.equal(await count('judges'), 3)
  })

  test('does not overwrite a score that came in after its preview', async ({ assert }) => {
    const { period, entries } = await createSeason()
    const { owner } = await upload(period, 'No,Part,Score\n1,stream,5\n')
    const { candidateId } = entries[0]
    await new ScoreBook(period).record([{ candidateId, part: 'stream', judgeId: null, score: 9 }], {
      by,
    })
    const again = await owner.submit('[name=shown]', { reason: 'Unseen' })
    assert.equal(await count('scores'), 1)
    assert.include(again.text, '9 → 5')
  })

  test('that was downloaded imports unchanged', async ({ assert }) => {
    const { period } = await createScoredSeason()
    const { bytes } = await (await staffVisitor()).get(`/admin/periods/${period.id}/scores/export`)
    assert.deepEqual((await upload(period, bytes)).page.textsOf('.office__stats dd'), [
      '0',
      '0',
      '16',
    ])
  })

  test('scores:import tries, asks for a reason, and corrects', async ({ assert, cleanup }) => {
    await createScoredSeason()
    const folder = await mkdtemp(join(tmpdir(), 'scores-'))
    cleanup(() => rm(folder, { recursive: true }))
    const file = join(folder, 'points.tsv')
    await writeFile(file, 'Entry number\tPart\tJudge\tScore\n1\tstream\t\t600\n')

    const tried = await runCommand('scores:import', file, '--dry-run', '--json')
    assert.deepEqual(JSON.parse(tried.stdout).scores, [
      { number: 1, part: 'stream', judge: null, score: 600, was: 500 },
    ])
    assert.include((await runCommand('scores:import', file)).stderr, '--reason')
    assert.equal(await count('scores'), 16)
    assert.include(
      (await runCommand('scores:import', file, '--reason=Late gifts')).stdout,
      '1 corrected'
    )
    assert.equal(await count('scores'), 17)
  })
})
