import db from '@adonisjs/lucid/services/db'
import { PeriodCertifiedException } from '#exceptions/voting'
import Change, { type ReasonedAct } from '#models/change'
import { previewOf, requireAsShown, type Preview } from '#models/confirmation'
import FraudGroup, { fingerprintOf } from '#models/fraud/fraud_group'
import Voiding from '#models/voiding'
import { rankingIf, type Move } from '#queries/fraud/ranking_if'
import Ranking from '#queries/ranking'
import type { Transaction } from '#support/database/transaction'

type Outcome = {
  action: Voiding['action']
  votes: number
  ranking: Move[]
}

/** The next thing that staff can do to a group: void its votes, or reinstate them if it is voided. */
export default class Verdict {
  readonly action: Voiding['action']

  constructor(private group: FraudGroup) {
    this.action = group.status === 'voided' ? 'reinstate' : 'void'
  }

  async preview(): Promise<Preview<Outcome>> {
    const { action, group } = this
    const voteIds = await this.#affectedVotes()
    const change = action === 'void' ? -voteIds.length : voteIds.length
    const ranking = rankingIf(await new Ranking(group.periodId).rows(), group.candidateId, change)
    return { ...this.#previewOf(voteIds), action, votes: voteIds.length, ranking }
  }

  /** Acts on the votes of the preview that was shown, or on none. Gives their number. */
  carryOut(act: ReasonedAct): Promise<number> {
    const { action } = this
    const { id, periodId } = this.group

    return db.transaction(async (trx) => {
      await FraudGroup.lockReview(periodId, trx)
      // Voting goes on meanwhile, but certifying has to wait.
      await trx.rawQuery('select hold_gate(?)', [periodId])
      const group = await FraudGroup.findCurrent(id, trx)
      if (group.period.isCertified) throw new PeriodCertifiedException()

      const voteIds = await this.#affectedVotes(trx)
      requireAsShown(this.#previewOf(voteIds), act)
      await Voiding.appendAll(action, voteIds, act, trx)

      const before = { status: group.status }
      group.status = action === 'void' ? 'voided' : 'reinstated'
      await group.save()
      const after = { status: group.status, candidateId: group.candidateId, votes: voteIds.length }
      await Change.record(trx, group, { ...act, action: `fraud_group.${action}`, before, after })
      return voteIds.length
    })
  }

  async #affectedVotes(trx?: Transaction): Promise<number[]> {
    const { rows } = await (trx ?? db).rawQuery(
      `select vote_id from fraud_group_votes member where group_id = ?
       and (select count(*) % 2 = 1 from voidings where vote_id = member.vote_id) = ?`,
      [this.group.id, this.action === 'reinstate']
    )
    return rows.map((row: { vote_id: number }) => row.vote_id)
  }

  /** Not of the ranking, which every vote moves meanwhile. */
  #previewOf(voteIds: number[]): Preview {
    return previewOf({ action: this.action, votes: fingerprintOf(voteIds) })
  }
}
