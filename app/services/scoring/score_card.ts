import db from '@adonisjs/lucid/services/db'
import Refusal from '#exceptions/refusal'
import { PeriodCertifiedException } from '#exceptions/voting'
import Entry from '#models/entry'
import Judge from '#models/scoring/judge'
import PartSubmission from '#models/scoring/part_submission'
import Score from '#models/scoring/score'
import { partsOf, type Part } from '#models/scoring/scoring'
import VotingPeriod from '#models/voting_period'
import type { Transaction } from '#support/database/transaction'
import { explainingRefusals } from '#support/database/with_database_rules'
import { newReceiptCode } from '#support/receipt_code'

/** `clientId` is made by her device, anew for each score that she enters. */
type Mark = { candidateId: number; score: string | number; clientId: string }

type Turn = { judge: Judge; period: VotingPeriod; part: Part; trx: Transaction }

/** What a judge does herself in one part. */
export default class ScoreCard {
  constructor(
    private judge: Judge,
    private partKey: string
  ) {}

  /** Sent again, it gives the first record and adds nothing, even once the part is locked. */
  enter({ candidateId, score, clientId }: Mark): Promise<Score> {
    return this.#inTurn(async ({ judge, part, trx }) => {
      const hers = () => Score.query({ client: trx }).where('judgeId', judge.id)
      const sent = await hers().where({ clientId }).first()
      if (sent) return sent

      const place = { periodId: judge.periodId, candidateId, part: part.key }
      if (await hers().where(place).whereNotNull('reason').first()) {
        throw new Refusal('scoring_rules.corrected')
      }
      const hundredths = Score.hundredthsOf(score, part)
      return Score.create({ ...place, judgeId: judge.id, hundredths, clientId }, { client: trx })
    })
  }

  /** Locks her scores, once she has given them all. Sent again, it gives the same receipt code. */
  submit(): Promise<PartSubmission> {
    return this.#inTurn(async ({ judge, period, part, trx }) => {
      const hers = { periodId: period.id, judgeId: judge.id, part: part.key }
      const submitted = await PartSubmission.findBy(hers, { client: trx })
      if (submitted) return submitted

      if (period.isCertified) throw new PeriodCertifiedException()
      if (!period.openParts?.includes(part.key)) throw Score.refusalFor('scores_part_open')
      const unscored = await Entry.query({ client: trx })
        .where('periodId', period.id)
        .whereNull('withdrawnAt')
        .whereNotIn('candidateId', judge.recusedFrom)
        .whereNotIn('candidateId', Score.query().where(hers).select('candidateId'))
      if (unscored.length) throw new Refusal('scoring_rules.unscored', { count: unscored.length })
      return PartSubmission.create({ ...hers, receiptCode: newReceiptCode() }, { client: trx })
    })
  }

  /** One act of hers at a time, on the rules as they stand. */
  #inTurn<T>(work: (turn: Turn) => Promise<T>): Promise<T> {
    const { id, periodId } = this.judge
    const inTransaction = async (trx: Transaction) => {
      await trx.rawQuery('select hold_gate(?)', [periodId])
      const judge = await Judge.query({ client: trx }).where({ id }).forUpdate().firstOrFail()
      const period = await VotingPeriod.findOrFail(periodId, { client: trx })
      const part = partsOf(period, 'judged').find(({ key }) => key === this.partKey)
      if (!part || !judge.judges(part.key)) throw Score.refusalFor('scores_of_her_part')
      return work({ judge, period, part, trx })
    }
    return explainingRefusals(
      (rule) => Score.refusalFor(rule),
      () => db.transaction(inTransaction)
    )
  }
}
