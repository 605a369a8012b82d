import { randomUUID } from 'node:crypto'
import Refusal from '#exceptions/refusal'
import Division from '#models/division'
import Entry from '#models/entry'
import Judge from '#models/scoring/judge'
import Title from '#models/scoring/title'
import VotingPeriod from '#models/voting_period'
import { resultOf } from '#queries/scoring/result'
import ScoreBook from '#services/scoring/score_book'
import ScoreCard from '#services/scoring/score_card'
import ScoringPlan from '#services/scoring/scoring_plan'
import { TESTER as by } from '#tests/support/contest'
import { agree } from '../disagreement.js'
import { DIVISIONS, randomMark, randomSeason } from '../formulas.js'
import { reason } from './staff.js'

const act = { by, reason }

/** These call the verbs that the screens call. Certifying, revealing and rotating use the forms. */
export const scoringOperations = {
  set_scoring: {
    weight: ({ model: { active } }) => (active.season || active.certified ? 0 : 3),
    outcomes: ['set'],
    async run({ model: { active } }, dice) {
      if (active.season || active.certified) return
      const season = (active.season = randomSeason(dice))
      const period = await VotingPeriod.findOrFail(active.id)
      const plan = new ScoringPlan(period)
      await plan.set(season, act)
      for (const { key, kind } of season.parts) if (kind === 'judged') await plan.open(key, act)
      for (const name of season.judges) await Judge.add(period, { name }, act)
      for (const name of DIVISIONS) await Division.add(period, { name }, act)
      for (const { division, ...terms } of season.titles) {
        const rule = division ? 'division' : terms.part ? 'part' : 'place'
        const divisionId = await divisionIdOf(active, division)
        await Title.add(period, { ...terms, rule, divisionId }, act)
      }
      return 'set'
    },
  },

  judge_scores: scored(12, ['saved', 'refused'], async (period, candidate, dice) => {
    const { season } = period
    const part = dice.pick(season.parts.filter(({ kind }) => kind === 'judged'))
    const box = { part, judge: dice.pick(season.judges), candidate }
    const hundredths = randomMark(dice, part)
    const card = new ScoreCard(await judgeOf(period, box.judge), part.key)
    const mark = { candidateId: candidate.id, score: hundredths / 100, clientId: randomUUID() }

    const isRefused = !period.takes(box) || season.isCorrected(box)
    await expecting(isRefused, () => Promise.all([card.enter(mark), card.enter(mark)]))
    if (!isRefused) season.mark(box, hundredths)
    return isRefused ? 'refused' : 'saved'
  }),

  correct_score: scored(10, ['corrected', 'refused'], async (period, candidate, dice) => {
    const { season } = period
    const box = dice.pick(season.boxesOf(candidate).filter((it) => season.markOf(it) >= 0))
    const hundredths = box && randomMark(dice, box.part)
    if (!box || hundredths === season.markOf(box)) return

    const isRefused = !period.takes(box)
    await expecting(isRefused, () => record(period, [[box, hundredths]]))
    if (!isRefused) season.correct(box, hundredths)
    return isRefused ? 'refused' : 'corrected'
  }),

  enter_missing_scores: scored(
    40,
    ['apart', 'tie_broken', 'tie_shared'],
    async (period, _, dice) => {
      const { season } = period
      const marks = [...period.standing]
        .flatMap((her) => season.boxesOf(her))
        .filter((box) => season.markOf(box) === undefined)
        .map((box) => [box, randomMark(dice, box.part)])
      if (marks.length === 0) return
      await record(period, marks)
      for (const [box, hundredths] of marks) season.mark(box, hundredths)

      if (!period.hasEveryScore) return 'apart'
      const placings = period.placings()
      const differ = (field) => new Set(placings.map((it) => it[field])).size === placings.length
      return differ('score') ? 'apart' : differ('rank') ? 'tie_broken' : 'tie_shared'
    }
  ),

  recuse: scored(4, ['changed', 'refused'], async (period, candidate, dice) => {
    const { season } = period
    const judge = await judgeOf(period, dice.pick(season.judges.slice(0, 2)))
    const ids = new Set(judge.recusedFrom).symmetricDifference(new Set([candidate.id]))
    await expecting(Boolean(period.certified), () => judge.recuseFrom([...ids], act))
    if (period.certified) return 'refused'
    season.toggleRecusal(judge.name, candidate)
    return 'changed'
  }),

  change_division: scored(12, ['moved'], async (period, candidate, dice) => {
    if (period.certified) return
    const name = dice.pick([...DIVISIONS, ...DIVISIONS, undefined])
    const entry = await Entry.findByOrFail({ periodId: period.id, candidateId: candidate.id })
    await entry.moveToDivision(await divisionIdOf(period, name), act)
    period.season.divisions.set(candidate, name)
    return 'moved'
  }),
}

/** An operation on a candidate of the last scored round, after which the results must agree. */
function scored(weight, outcomes, run) {
  const periodIn = ({ model }) => model.periods.findLast(({ season }) => season)
  return {
    outcomes,
    weight: (world) => (!periodIn(world) ? 0 : periodIn(world).certified ? weight / 8 : weight),
    async run(world, dice) {
      const period = periodIn(world)
      const candidate = period && dice.pick(period.entrants)
      const outcome = candidate && (await run(period, candidate, dice))
      if (outcome) await compareResult(period)
      return outcome
    },
  }
}

async function compareResult(period) {
  const { rows, missing } = await resultOf(await VotingPeriod.findOrFail(period.id))
  agree('that every score is in', missing.length === 0, period.hasEveryScore)
  if (missing.length) return
  agree(
    'the result, as [number, rank, division rank, score, titles]',
    rows.map((it) => [it.number, it.rank, it.divisionRank, it.shownScore, it.titles.map(nameOf)]),
    period
      .placings()
      .map((it) => [it.candidate.number, it.rank, it.divisionRank, it.score, it.titles])
  )
}

const nameOf = ({ name }) => name

async function expecting(isRefused, work) {
  const wasRefused = await work().then(
    () => false,
    (error) => error instanceof Refusal || Promise.reject(error)
  )
  agree('that it was refused', wasRefused, isRefused)
}

async function record(period, marks) {
  const judges = await Judge.of(period.id)
  const scores = marks.map(([{ part, judge, candidate }, hundredths]) => ({
    candidateId: candidate.id,
    part: part.key,
    judgeId: judges.find(({ name }) => name === judge)?.id ?? null,
    score: hundredths / 100,
  }))
  await new ScoreBook(await VotingPeriod.findOrFail(period.id)).record(scores, act)
}

function judgeOf({ id: periodId }, name) {
  return Judge.findByOrFail({ periodId, name })
}

async function divisionIdOf({ id: periodId }, name) {
  return name ? (await Division.findByOrFail({ periodId, name })).id : null
}
