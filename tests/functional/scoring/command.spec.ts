import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test } from '@japa/runner'
import { runCommand } from '#tests/support/ace'
import { castFreeVotes, createContest } from '#tests/support/contest'
import { SCORING } from '#tests/support/season'

async function setScoring(contents, ...flags) {
  const folder = await mkdtemp(join(tmpdir(), 'tiara-scoring-'))
  const file = join(folder, 'scoring.json')
  await writeFile(file, typeof contents === 'string' ? contents : JSON.stringify(contents))
  return runCommand('period:scoring', file, ...flags).finally(() => rm(folder, { recursive: true }))
}

const withFirstPart = (fields) => ({
  ...SCORING,
  parts: SCORING.parts.with(0, { ...SCORING.parts[0], ...fields }),
})

test.group('period:scoring', () => {
  test('sets a scoring, and after a vote changes it only with a reason', async ({ assert }) => {
    const { period, entries } = await createContest()
    const { stdout } = await setScoring(`\uFEFF${JSON.stringify(SCORING)}`)
    assert.include(stdout, '40\tinterview\t面接 (judged, out of 10)')
    await castFreeVotes(entries[0])

    const changed = withFirstPart({ dropHighAndLow: true })
    assert.equal((await setScoring(SCORING)).exitCode, 0)
    assert.match((await setScoring(changed, '--force')).stderr, /takes a reason/)
    await setScoring(changed, '--reason=審査員が増えたため')
    assert.isTrue((await period.refresh()).scoring.parts[0].dropHighAndLow)
  })

  test('names what is wrong with a file, and saves nothing', async ({ assert }) => {
    const { period } = await createContest()
    for (const [contents, message] of [
      ['{', /Cannot read .* as JSON/],
      ['null', /scoring/],
      [{ parts: [] }, /from 1 to 20 parts/],
      [withFirstPart({ weight: 41 }), /add up to 101/],
      [withFirstPart({ weight: 39.5 }), /parts\.0\.weight/],
      [withFirstPart({ max: undefined }), /needs a top score/],
      [withFirstPart({ key: 'fans' }), /Two parts have the key/],
      [withFirstPart({ dropHighLow: true }), /“dropHighLow” is not one of/],
      [{ ...SCORING, tieBreak: ['walk'] }, /“walk”/],
    ]) {
      const { exitCode, stderr } = await setScoring(contents)
      assert.equal(exitCode, 1)
      assert.match(stderr, message)
    }
    assert.isFalse((await period.refresh()).isScored)
  })
})
