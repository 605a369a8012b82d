import db from '@adonisjs/lucid/services/db'
import Refusal from '#exceptions/refusal'
import { PeriodCertifiedException } from '#exceptions/voting'
import Change, { type Act } from '#models/change'
import { previewOf, requireAsShown, type Preview } from '#models/confirmation'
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

/** All that the certificate would say. */
type ResultPreview = Preview<
  Pick<VotingPeriod, 'name' | 'nameEn' | 'contestName' | 'contestNameEn' | 'endsAt'> & {
    totals: (CertifiedTotal & { nameEn: string | null })[]
  }
>

/** Freezes the result of a closed period, and signs it into the ledger. */
export default class Certification {
  constructor(
    private period: VotingPeriod,
    private act: Act
  ) {}

  static async requireReady(period: VotingPeriod, trx?: Transaction): Promise<void> {
    const obstacle = await this.obstacleTo(period, trx)
    if (obstacle) throw obstacle
  }

  /** What stands in the way, short of running the check. */
  static async obstacleTo(period: VotingPeriod, trx?: Transaction): Promise<Refusal | undefined> {
    if (period.isCertified) return new PeriodCertifiedException()
    if (period.isSkipped) return new Refusal('ledger.refusals.skipped')
    if (period.phase !== 'closed') return new Refusal('ledger.refusals.not_closed')

    const [{ count }] = await (trx ?? db)
      .from('purchases')
      .where({ period_id: period.id, status: 'processing' })
      .count('* as count')
    if (count > 0) return new Refusal('ledger.refusals.processing', { count })
  }

  static async preview(period: VotingPeriod, trx?: Transaction): Promise<ResultPreview> {
    const { name, nameEn, contestName, contestNameEn, endsAt } = period
    const all = await new Ranking(period.id, trx).totals()
    const totals = withWithdrawnLast(all).map((row) => ({
      candidate: row.candidateId,
      number: row.number,
      name: row.name,
      nameEn: row.nameEn,
      votes: row.votes,
      rank: row.rank,
    }))
    return previewOf({ name, nameEn, contestName, contestNameEn, endsAt, totals })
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
      const { root, preview } = await this.#sealedState(trx)
      if (root !== checked.root || preview.digest !== checked.preview.digest) {
        throw new Refusal('ledger.refusals.changed_meanwhile')
      }
      return this.#freeze(preview, trx)
    })
  }

  async #sealedState(trx: Transaction): Promise<{ root?: string; preview: ResultPreview }> {
    await Certification.requireReady(this.period, trx)

    const ledger = await Ledger.of(this.period.id, trx)
    await ledger.seal()
    const checkpoint = await ledger.latestCheckpoint()

    const preview = await Certification.preview(this.period, trx)
    requireAsShown(preview, this.act)
    return { root: checkpoint?.root, preview }
  }

  async #freeze(preview: ResultPreview, trx: Transaction): Promise<CertifiedResult> {
    const { period } = this
    const totals: CertifiedTotal[] = []
    for (const { nameEn, ...total } of preview.totals) {
      await trx
        .from('entries')
        .where({ period_id: period.id, candidate_id: total.candidate })
        .update({ certified_votes: total.votes, certified_name_en: nameEn })
      totals.push(total)
    }
    period.merge({ certifiedAt: now(), certifiedNameEn: period.nameEn })
    await Change.saving(period, { ...this.act, action: 'period.certify' })

    const result = {
      name: period.name,
      startsAt: ledgerTime(period.startsAt),
      endsAt: ledgerTime(period.endsAt),
      certifiedAt: ledgerTime(period.certifiedAt!),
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
