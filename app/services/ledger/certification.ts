import { isDeepStrictEqual } from 'node:util'
import db from '@adonisjs/lucid/services/db'
import Refusal from '#exceptions/refusal'
import { PeriodCertifiedException } from '#exceptions/voting'
import Change, { type Actor } from '#models/change'
import { ledgerTime } from '#models/ledger/ledger_checkpoint'
import type VotingPeriod from '#models/voting_period'
import Ranking from '#queries/ranking'
import { checkLedger } from '#services/ledger/checking'
import Ledger from '#services/ledger/ledger'
import type { Transaction } from '#support/database/transaction'
import { withWithdrawnLast } from '#support/ranks'
import { now } from '#support/time/clock'

/** A line of the signed result. A withdrawn candidate has no rank. */
export type CertifiedTotal = {
  candidate: number
  number: number
  name: string
  votes: number
  rank: number | null
}

export type CertifiedResult = {
  name: string
  startsAt: string
  endsAt: string
  certifiedAt: string
  totals: CertifiedTotal[]
}

/** Freezes the result of a closed period, and signs it into the ledger. */
export default class Certification {
  constructor(
    private period: VotingPeriod,
    private options: { by: Actor }
  ) {}

  static async requireReady(period: VotingPeriod, trx?: Transaction): Promise<void> {
    const obstacle = await this.obstacleTo(period, trx)
    if (obstacle) throw obstacle
  }

  /** What stands in the way, short of running the check. */
  static async obstacleTo(period: VotingPeriod, trx?: Transaction): Promise<Refusal | undefined> {
    if (period.isCertified) return new PeriodCertifiedException()
    if (period.phase !== 'closed') return new Refusal('ledger.refusals.not_closed')

    const [{ count }] = await (trx ?? db)
      .from('purchases')
      .where({ period_id: period.id, status: 'processing' })
      .count('* as count')
    if (count > 0) return new Refusal('ledger.refusals.processing', { count })
  }

  /**
   * The check is long, so it runs with the gate open. With the gate shut it is then enough to see
   * that neither the ledger nor the totals have moved since it began.
   */
  async run(): Promise<CertifiedResult> {
    await Certification.requireReady(this.period)
    await Ledger.sealAll()
    const checked = await this.period.withGateShut((trx) => this.#sealedState(trx))

    const check = await checkLedger(this.period.id)
    if (!check.hasPassed) {
      throw new Refusal('ledger.refusals.check_failed', { count: check.differenceCount })
    }

    return this.period.withGateShut(async (trx) => {
      if (!isDeepStrictEqual(await this.#sealedState(trx), checked)) {
        throw new Refusal('ledger.refusals.changed_meanwhile')
      }
      return this.#freeze(checked.totals, trx)
    })
  }

  async #sealedState(trx: Transaction): Promise<{ root?: string; totals: CertifiedTotal[] }> {
    await Certification.requireReady(this.period, trx)

    const ledger = await Ledger.of(this.period.id, trx)
    await ledger.seal()
    const checkpoint = await ledger.latestCheckpoint()

    const all = await new Ranking(this.period.id, trx).totals()
    const totals = withWithdrawnLast(all).map(({ candidateId, number, name, votes, rank }) => {
      return { candidate: candidateId, number, name, votes, rank }
    })
    return { root: checkpoint?.root, totals }
  }

  async #freeze(totals: CertifiedTotal[], trx: Transaction): Promise<CertifiedResult> {
    const { period } = this
    for (const { candidate, votes } of totals) {
      await trx
        .from('entries')
        .where({ period_id: period.id, candidate_id: candidate })
        .update({ certified_votes: votes })
    }
    period.certifiedAt = now()
    await Change.saving(period, { by: this.options.by, action: 'period.certify' })

    const result = {
      name: period.name,
      startsAt: ledgerTime(period.startsAt),
      endsAt: ledgerTime(period.endsAt),
      certifiedAt: ledgerTime(period.certifiedAt),
      totals,
    }
    await trx
      .table('ledger_queue')
      .insert({ period_id: period.id, kind: 'result', details: result })
    const ledger = await Ledger.of(period.id, trx)
    await ledger.seal()
    return result
  }
}
