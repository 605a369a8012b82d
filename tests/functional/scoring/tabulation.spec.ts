import { test } from '@japa/runner'
import { tabulate } from '#models/scoring/tabulation'
import { Dice } from '#tests/simulation/dice'
import { DIVISIONS, randomMark, randomSeason } from '#tests/simulation/formulas'
import { createContest } from '#tests/support/contest'
import { statementsOf } from '#tests/support/database'
import { Visitor } from '#tests/support/visitor'

const judge = (id, recusedFrom = []) => ({ id, parts: null, recusedFrom })
const standing = (votes) =>
  votes.map((it, id) => ({ candidateId: id, divisionId: null, votes: it }))

test.group('Scoring | tabulation', () => {
  test('agrees with the simulation’s model, exact ties included', ({ assert }) => {
    const seen = { broken: 0, shared: 0 }
    for (let seed = 0; seed < 200; seed++) {
      const dice = new Dice(seed)
      const season = randomSeason(dice)
      const field = Array.from({ length: 8 }, (_, number) => ({
        candidate: { number },
        total: dice.between(0, 3),
      }))
      const recused = field.filter(() => dice.chance(0.2)).map(({ candidate }) => candidate)
      for (const her of recused) season.toggleRecusal('A', her)
      const scores = field.flatMap(({ candidate }) => {
        season.divisions.set(candidate, dice.pick([...DIVISIONS, undefined]))
        return season.boxesOf(candidate).map((box) => {
          const hundredths = randomMark(dice, box.part)
          season.mark(box, hundredths)
          return {
            candidateId: candidate.number,
            part: box.part.key,
            judgeId: box.judge,
            hundredths,
          }
        })
      })

      const { rows } = tabulate({
        scoring: season,
        scores,
        standing: field.map(({ candidate, total }) => ({
          candidate,
          candidateId: candidate.number,
          divisionId: season.divisions.get(candidate) ?? null,
          votes: total,
        })),
        judges: season.judges.map((id) =>
          judge(id, id === 'A' ? recused.map((it) => it.number) : [])
        ),
        titles: season.titles.map((it) => ({
          ...it,
          rule: Object.keys(it)[1],
          divisionId: it.division,
        })),
      })
      const found = rows.map(({ candidate, rank, divisionRank, shownScore: score, titles }) => {
        return { candidate, rank, divisionRank, score, titles: titles.map(({ name }) => name) }
      })
      assert.deepEqual(found, season.placings(field), `seed ${seed}`)
      seen.broken += rows.filter(({ tie }) => tie?.brokenBy).length
      seen.shared += rows.filter(({ tie }) => tie?.isShared).length
    }
    assert.isAbove(Math.min(seen.broken, seen.shared), 20)
  })

  test('shows as many decimals as tell neighbours apart', ({ assert }) => {
    const facts = { scoring: null, judges: [], scores: [], titles: [] }
    const { rows } = tabulate({ ...facts, standing: standing([3_000_000, 2_999_999, 0]) })
    assert.deepEqual(
      rows.map(({ shownScore }) => shownScore),
      ['100.00000', '99.99997', '0.00000']
    )
  })

  test('nothing missing counts as zero, and dropping takes three scores', ({ assert }) => {
    const part = { key: 'talk', kind: 'judged', weight: 100, max: 10, dropHighAndLow: true }
    const given = (candidateId, judgeId) => ({
      candidateId,
      judgeId,
      part: 'talk',
      hundredths: 500,
    })
    const { rows, missing } = tabulate({
      scoring: { parts: [part], tieBreak: [] },
      standing: standing([0, 0]),
      judges: [judge(1), judge(2), judge(3, [1])],
      scores: [given(0, 1), given(0, 2), given(1, 1), given(1, 2), given(1, 3)],
      titles: [],
    })

    assert.isTrue(rows.every(({ score, rank }) => score === null && rank === null))
    assert.deepEqual(missing, [
      { kind: 'score', part: 'talk', candidateId: 0, judgeId: 3 },
      { kind: 'too_few', part: 'talk', candidateId: 1 },
    ])
  })

  test('the pages of a plain period read nothing of divisions, scores or titles', async ({
    assert,
  }) => {
    const { entries } = await createContest()
    const paths = ['/', '/ranking', '/api/v1/ranking', `/candidates/${entries[0].candidateId}`]
    const statements = await statementsOf(async () => {
      for (const path of paths) await new Visitor().get(path)
    })

    assert.isNotEmpty(statements)
    assert.isEmpty(
      statements.filter((sql) =>
        /\b(divisions|judges|\w*scores|titles|scoring_changes)\b/.test(sql)
      )
    )
  })
})
