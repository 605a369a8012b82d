import { Settings, type DateTime } from 'luxon'
import db from '@adonisjs/lucid/services/db'
import { addVotingHistory, type Favourite } from '#database/demo/history'
import { seededRandom } from '#database/demo/random'
import type { Act } from '#models/change'
import Division from '#models/division'
import Entry from '#models/entry'
import Judge from '#models/scoring/judge'
import type { ScoringDraft } from '#models/scoring/scoring'
import Title, { type TitleTerms } from '#models/scoring/title'
import VotingPeriod from '#models/voting_period'
import Certification from '#services/ledger/certification'
import Reveal from '#services/periods/reveal'
import Rotation from '#services/periods/rotation'
import ScoreBook from '#services/scoring/score_book'
import ScoringPlan from '#services/scoring/scoring_plan'

const FANS = 60
const JUDGES = 5

const SCORING: ScoringDraft = {
  parts: [
    {
      key: 'interview',
      name: '面接',
      nameEn: 'Interview',
      kind: 'judged',
      weight: 40,
      max: 10,
      dropHighAndLow: true,
    },
    { key: 'speech', name: 'スピーチ', nameEn: 'Speech', kind: 'judged', weight: 30, max: 10 },
    { key: 'fans', name: 'ファン投票', nameEn: 'Fan vote', kind: 'votes', weight: 30 },
  ],
  tieBreak: ['interview', 'fans'],
}

const DIVISIONS = [
  { name: 'さくらブロック', nameEn: 'Sakura block' },
  { name: 'もみじブロック', nameEn: 'Momiji block' },
]

const TITLES: TitleTerms[] = [
  { name: '最優秀賞', nameEn: 'Best of the round', rule: 'place', place: 1 },
  { name: '優秀賞', nameEn: 'Runner-up', rule: 'place', place: 2 },
  { name: 'ファン賞', nameEn: 'Fans’ choice', rule: 'part', part: 'fans' },
]

export type Contender = Favourite & { number: number }

/** A fictional semi-final with divisions, judges and titles, which was certified and revealed. */
export default class EarlierRound {
  #period = new VotingPeriod()

  constructor(
    private contenders: Contender[],
    private act: Act
  ) {}

  /** It runs for a week, and is over some days before `next`. */
  async holdBefore(next: DateTime): Promise<void> {
    const startsAt = next.minus({ days: 14 })
    const endsAt = startsAt.plus({ days: 7, seconds: -1 })
    const period = this.#period.merge({
      name: 'セミファイナル',
      nameEn: 'Semi-final',
      startsAt,
      endsAt,
    })

    await asAt(startsAt, () => this.#setUp())
    await asAt(endsAt, () =>
      db.transaction((trx) => addVotingHistory(period, this.contenders, trx, FANS))
    )
    await asAt(endsAt.plus({ hours: 18 }), async () => {
      await this.#judge()
      await new Certification(period, this.act).run()
      await new Reveal(period).run(this.act)
    })
  }

  async #setUp(): Promise<void> {
    const { act } = this
    const period = await new Rotation(this.#period, { carry: 'none', ...act }).run()
    await new ScoringPlan(period).set(SCORING, act)
    const divisions: Division[] = []
    for (const names of DIVISIONS) divisions.push(await Division.add(period, names, act))
    await Entry.createMany(
      this.contenders.map(({ candidateId, number }, index) => {
        return { periodId: period.id, candidateId, number, divisionId: divisions[index % 2].id }
      })
    )

    for (const terms of TITLES) await Title.add(period, terms, act)
    for (const { id: divisionId, name, nameEn } of divisions) {
      const names = { name: `${name}代表`, nameEn: `${nameEn} winner` }
      await Title.add(period, { ...names, rule: 'division', divisionId }, act)
    }
    const { candidateId } = this.contenders.at(-1)!
    const prize = {
      name: '協賛社賞',
      nameEn: 'Sponsor’s prize',
      chosenBy: '架空の協賛社 (fictional)',
    }
    await Title.add(period, { ...prize, rule: 'hand', candidateId }, act)
  }

  async #judge(): Promise<void> {
    const random = seededRandom(7)
    const judgeIds: number[] = []
    while (judgeIds.length < JUDGES) {
      const name = `架空の審査員 ${judgeIds.length + 1} (fictional)`
      const { id } = await Judge.add(this.#period, { name }, this.act)
      judgeIds.push(id)
    }
    const scores = this.contenders.flatMap(({ candidateId }) =>
      ['interview', 'speech'].flatMap((part) => {
        const merit = 5 + Math.floor(random() * 8) / 2
        const mark = () => merit + Math.floor(random() * 4) / 2
        return judgeIds.map((judgeId) => ({ candidateId, part, judgeId, score: mark() }))
      })
    )
    await new ScoreBook(this.#period).record(scores, this.act)
  }
}

/** Sets this process's clock back, so that the past is made by the same rules as the present. */
async function asAt(time: DateTime, work: () => Promise<unknown>): Promise<void> {
  const clock = Settings.now
  Settings.now = () => time.toMillis()
  await work().finally(() => (Settings.now = clock))
}
