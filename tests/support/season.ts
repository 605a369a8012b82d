import { DivisionFactory } from '#database/factories/division_factory'
import { JudgeFactory } from '#database/factories/judge_factory'
import { TitleFactory } from '#database/factories/title_factory'
import Reveal from '#services/periods/reveal'
import ScoreBook from '#services/scoring/score_book'
import ScoringPlan from '#services/scoring/scoring_plan'
import { travelTo } from '#tests/support/clock'
import { castFreeVotes, createContest, TESTER } from '#tests/support/contest'

const by = TESTER

export const SCORING = {
  parts: [
    { key: 'interview', name: '面接', nameEn: 'Interview', kind: 'judged', weight: 40, max: 10 },
    { key: 'stream', name: '配信', nameEn: 'Streaming', kind: 'points', weight: 20 },
    { key: 'fans', name: 'ファン投票', nameEn: 'Fan vote', kind: 'votes', weight: 40 },
  ],
  tieBreak: ['interview', 'fans'],
}

/**
 * | No. | Name   | Division | Interview    | Stream | Votes | Score | Rank | Titles                     |
 * | 1   | アリサ | 東日本   | 5, 6, 7      | 500    | 4     | 74    | 3    | ファン賞                   |
 * | 2   | エマ   | 東日本   | 9, 9.5, 10   | 1000   | 3     | 88    | 1    | グランプリ                 |
 * | 3   | サクラ | 西日本   | 8, 8.5, 9    | 1000   | 2     | 74    | 2    | 準グランプリ, 西日本代表   |
 * | 4   | ユイ   | 西日本   | 4, 4.25, 4.5 | 250    | 1     | 32    | 4    | 協賛社賞                   |
 */
const MARKS = [
  { interview: [5, 6, 7], stream: 500, votes: 4 },
  { interview: [9, 9.5, 10], stream: 1000, votes: 3 },
  { interview: [8, 8.5, 9], stream: 1000, votes: 2 },
  { interview: [4, 4.25, 4.5], stream: 250, votes: 1 },
]

/** An open period with `SCORING`, four entries, two divisions, three judges and five titles. */
export async function createSeason(periodAttributes = {}) {
  const { period, entries } = await createContest(
    ['アリサ', 'エマ', 'サクラ', 'ユイ'],
    periodAttributes
  )
  const periodId = period.id
  await new ScoringPlan(period).set(SCORING, { by })

  const divisions = await DivisionFactory.merge([
    { periodId, name: '東日本', nameEn: 'East' },
    { periodId, name: '西日本', nameEn: 'West' },
  ]).createMany(2)
  for (const [index, entry] of entries.entries()) {
    await entry.moveToDivision(divisions[index < 2 ? 0 : 1].id, { by })
  }
  const judges = await JudgeFactory.merge(
    [...'ABC'].map((letter) => ({ periodId, letter }))
  ).createMany(3)

  const byRule = await TitleFactory.merge([
    { periodId, name: 'グランプリ', nameEn: 'Grand Prix' },
    { periodId, name: '準グランプリ', nameEn: 'Runner-up', place: 2 },
    { periodId, name: 'ファン賞', rule: 'part', place: null, part: 'fans' },
    { periodId, name: '西日本代表', rule: 'division', place: null, divisionId: divisions[1].id },
  ]).createMany(4)
  const byHand = await TitleFactory.apply('byHand')
    .merge({ periodId, name: '協賛社賞', candidateId: entries[3].candidateId })
    .create()
  return { period: await period.refresh(), entries, divisions, judges, titles: [...byRule, byHand] }
}

/** The same with every vote and score of the table above, closed and ready to be certified. */
export async function createScoredSeason(periodAttributes = {}) {
  const season = await createSeason(periodAttributes)
  const { period, entries, judges } = season
  const votes = []
  const scores = []
  for (const [index, { interview, stream, votes: count }] of MARKS.entries()) {
    const { candidateId } = entries[index]
    votes.push(...(await castFreeVotes(entries[index], count)))
    scores.push({ candidateId, part: 'stream', judgeId: null, score: stream })
    for (const [at, score] of interview.entries()) {
      scores.push({ candidateId, part: 'interview', judgeId: judges[at].id, score })
    }
  }
  await new ScoreBook(period).record(scores, { by })
  travelTo(period.closesAt.plus({ hours: 1 }))
  return { ...season, votes }
}

/** After `closeAndCertify`. `places` may hold `placesShown` and `fanPlacesShown`. */
export function reveal(period, places = {}) {
  return new Reveal(period, places).run({ by })
}
