import Judge from '#models/scoring/judge'
import Score, { type CurrentScore } from '#models/scoring/score'
import { partsOf, type Part } from '#models/scoring/scoring'
import type VotingPeriod from '#models/voting_period'
import { runningOrderOf, type Runner } from '#queries/scoring/running_order'
import type { Transaction } from '#support/database/transaction'

/** Points are given by no judge. */
type Scorer = Judge | null

type Progress = { judge: Scorer; due: number; unscored: Runner[]; isSubmitted: boolean }

/** Every score that a period is due, by part, judge and candidate, and those that it has. */
export default class ScoreGrid {
  static async of(period: VotingPeriod, trx?: Transaction): Promise<ScoreGrid> {
    return new ScoreGrid(
      partsOf(period).filter(({ kind }) => kind !== 'votes'),
      await runningOrderOf(period.id, trx),
      await Judge.of(period.id, trx),
      await Score.current({ periodId: period.id }, trx)
    )
  }

  #scores: Map<string, CurrentScore>

  private constructor(
    readonly parts: Part[],
    readonly runners: Runner[],
    readonly judges: Judge[],
    scores: CurrentScore[]
  ) {
    this.#scores = new Map(scores.map((it) => [`${it.part} ${it.judgeId} ${it.candidateId}`, it]))
  }

  scorersOf({ key, kind }: Part): Scorer[] {
    return kind === 'judged' ? this.judges.filter((judge) => judge.judges(key)) : [null]
  }

  dueFrom(judge: Scorer): Runner[] {
    return this.runners.filter(({ candidateId }) => !judge?.isRecusedFrom(candidateId))
  }

  scoreAt({ key }: Part, judge: Scorer, { candidateId }: Runner): CurrentScore | undefined {
    return this.#scores.get(`${key} ${judge?.id ?? null} ${candidateId}`)
  }

  /** Who has still to score whom. */
  progressOf(part: Part): Progress[] {
    return this.scorersOf(part).map((judge) => ({
      judge,
      due: this.dueFrom(judge).length,
      unscored: this.dueFrom(judge).filter((her) => !this.scoreAt(part, judge, her)),
      isSubmitted: Boolean(judge?.submissions.some((it) => it.part === part.key)),
    }))
  }
}
