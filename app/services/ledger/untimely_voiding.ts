import Refusal from '#exceptions/refusal'
import { PeriodCertifiedException } from '#exceptions/voting'
import Change, { type ReasonedAct } from '#models/change'
import { previewOf, requireAsShown, type Preview } from '#models/confirmation'
import Voiding from '#models/voiding'
import type VotingPeriod from '#models/voting_period'
import { untimelyVotes, type UntimelyVote } from '#queries/ledger/untimely_votes'
import type { Transaction } from '#support/database/transaction'

type Outcome = Preview<{ free: UntimelyVote[] }> & { paid: UntimelyVote[] }

/** Takes the free votes that a wrong clock let in out of the count. Paid ones follow a refund. */
export default class UntimelyVoiding {
  constructor(private period: VotingPeriod) {}

  async preview(trx?: Transaction): Promise<Outcome> {
    const votes = await untimelyVotes(this.period.id, trx)
    const free = votes.filter(({ purchaseId }) => !purchaseId)
    return { ...previewOf({ free }), paid: votes.filter(({ purchaseId }) => purchaseId) }
  }

  /** Voids the votes that were shown, or none. Gives their number. */
  carryOut(act: ReasonedAct): Promise<number> {
    const { period } = this
    return period.withGateShut(async (trx) => {
      if (period.isCertified) throw new PeriodCertifiedException()
      const preview = await this.preview(trx)
      requireAsShown(preview, act)
      const ids = preview.free.map(({ id }) => id)
      if (ids.length === 0) throw new Refusal('ledger.untimely.none')

      await Voiding.appendAll('void', ids, act, trx)
      const after = { votes: ids.length }
      await Change.record(trx, period, { ...act, action: 'period.void_untimely', after })
      return ids.length
    })
  }
}
