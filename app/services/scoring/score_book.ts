import Refusal from '#exceptions/refusal'
import { PeriodCertifiedException } from '#exceptions/voting'
import Change, { requireReason, type Act, type ReasonedAct } from '#models/change'
import Score from '#models/scoring/score'
import { partsOf } from '#models/scoring/scoring'
import type VotingPeriod from '#models/voting_period'
import type { Transaction } from '#support/database/transaction'
import { explainingRefusals } from '#support/database/with_database_rules'
import { now } from '#support/time/clock'

/** `part` is a key. Points have no judge. */
export type StaffScore = {
  candidateId: number
  part: string
  judgeId: number | null
  score: string | number
}

type Recorded = { added: number; corrected: number; unchanged: number }

type Line = Omit<StaffScore, 'score'> & { hundredths: number; was?: number }

/** The scores that staff enter: from paper, from elsewhere, or as a correction. */
export default class ScoreBook {
  constructor(private period: VotingPeriod) {}

  /**
   * All or nothing, in the period's transaction if it has one, whether or not a part is open or
   * submitted. One that differs from the score on record corrects it, which takes a reason.
   */
  record(scores: StaffScore[], act: Act): Promise<Recorded> {
    return this.period.withGateShut(async (trx) => {
      if (this.period.isCertified) throw new PeriodCertifiedException()
      const lines = await this.#linesFor(scores, trx)
      const added = lines.filter(({ was }) => was === undefined)
      const corrected = lines.filter((it) => it.was !== undefined && it.was !== it.hundredths)
      if (corrected.length) requireReason(act)

      const counts = { added: added.length, corrected: corrected.length }
      if (added.length) {
        await this.#insert(added, { by: act.by }, trx)
        const after = { scores: added.length }
        await Change.record(trx, this.period, { by: act.by, action: 'score.record', after })
      }
      for (const line of corrected) await this.#correct(line, act, trx)
      return { ...counts, unchanged: lines.length - added.length - corrected.length }
    })
  }

  async correct(score: StaffScore, act: ReasonedAct): Promise<void> {
    await this.record([score], act)
  }

  async #linesFor(scores: StaffScore[], trx: Transaction): Promise<Line[]> {
    const placeOf = (it: Omit<StaffScore, 'score'>) => `${it.candidateId} ${it.judgeId} ${it.part}`
    if (new Set(scores.map(placeOf)).size < scores.length) {
      throw new Refusal('scoring_rules.score_repeated')
    }
    const current = await Score.current({ periodId: this.period.id }, trx)
    const onRecord = new Map(current.map((it) => [placeOf(it), it.hundredths]))
    const parts = partsOf(this.period)
    return scores.map(({ score, ...place }) => {
      const part = parts.find(({ key }) => key === place.part)
      if (!part) throw Score.refusalFor('scores_of_her_part')
      const hundredths = Score.hundredthsOf(score, part)
      return { ...place, hundredths, was: onRecord.get(placeOf(place)) }
    })
  }

  async #correct(line: Line, act: Act, trx: Transaction): Promise<void> {
    const [id] = await this.#insert([line], act, trx)
    const { candidateId, part, judgeId, hundredths, was } = line
    await Change.record(trx, new Score().merge({ id }), {
      ...act,
      action: 'score.correct',
      before: { score: was! / 100 },
      after: { candidateId, part, judgeId, score: hundredths / 100 },
    })
  }

  async #insert(lines: Line[], { by, reason }: Act, trx: Transaction): Promise<number[]> {
    const insert = () =>
      trx.rawQuery<{ rows: { id: number }[] }>(
        `insert into scores (period_id, entered_by, reason, created_at, candidate_id, part, judge_id, hundredths)
         select ?, ?, ?, ?, line.* from json_to_recordset(?)
           as line ("candidateId" integer, part text, "judgeId" integer, hundredths bigint)
         returning id`,
        [
          this.period.id,
          by.name,
          reason ?? null,
          now().toJSDate(),
          JSON.stringify(lines),
        ] as string[]
      )
    const { rows } = await explainingRefusals((rule) => Score.refusalFor(rule), insert)
    return rows.map(({ id }) => id)
  }
}
