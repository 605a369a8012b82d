import db from '@adonisjs/lucid/services/db'
import { ScoreSchema } from '#database/schema'
import Refusal from '#exceptions/refusal'
import { PeriodCertifiedException } from '#exceptions/voting'
import type { Part } from '#models/scoring/scoring'
import type { Transaction } from '#support/database/transaction'

/** The most that a part of the kind `points` takes. Its hundredths are still a safe integer. */
const MOST_POINTS = 1_000_000_000_000

const RULES = [
  'scores_once_public',
  'scores_of_her_part',
  'scores_candidate_standing',
  'scores_not_recused',
  'scores_before_submission',
  'scores_part_open',
]

/** The score that counts for one part, judge and candidate. Points have no judge. */
export type CurrentScore = {
  candidateId: number
  part: string
  judgeId: number | null
  hundredths: number
  isCorrected: boolean
}

/** A record that is never changed. A later one for the same part, judge and candidate replaces it. */
export default class Score extends ScoreSchema {
  /** Those of recused judges, withdrawn candidates and parts since removed are among them. */
  static async current(
    { periodId, judgeId }: { periodId: number; judgeId?: number },
    trx?: Transaction
  ): Promise<CurrentScore[]> {
    const { rows } = await (trx ?? db).rawQuery(
      `select candidate_id as "candidateId", part, judge_id as "judgeId", hundredths,
         reason is not null as "isCorrected"
       from current_scores where period_id = :periodId ${judgeId ? 'and judge_id = :judgeId' : ''}`,
      { periodId, judgeId: judgeId ?? null }
    )
    return rows
  }

  /** Reads a score as it is typed: `8.5`, `８．５` or `12,000`. */
  static hundredthsOf(typed: string | number, { name, max = MOST_POINTS }: Part): number {
    const text = String(typed).normalize('NFKC').trim()
    const [, whole, decimals = ''] =
      /^(\d+|[1-9]\d{0,2}(?:,\d{3})+|(?=\.\d))(?:\.(\d{0,2})0*)?$/.exec(text) ?? []
    const hundredths = Number(`${whole?.replaceAll(',', '')}${decimals.padEnd(2, '0')}`)
    if (hundredths <= max * 100) return hundredths
    throw new Refusal('scoring_rules.score_range', { name, max }).at('score')
  }

  /** The refusal for a rule of PostgreSQL's about scores. */
  static refusalFor(rule: string): Refusal | undefined {
    if (rule === 'period_certified') return new PeriodCertifiedException()
    if (rule === 'scores_entry') return this.refusalFor('scores_candidate_standing')
    if (RULES.includes(rule)) return new Refusal(`scoring_rules.${rule}`)
  }

  get value(): number {
    return this.hundredths / 100
  }
}
