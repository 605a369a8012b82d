import db from '@adonisjs/lucid/services/db'
import Refusal from '#exceptions/refusal'
import { PeriodCertifiedException } from '#exceptions/voting'
import Change, { type Act } from '#models/change'
import { previewOf, requireAsShown, type Preview } from '#models/confirmation'
import { ledgerTime } from '#models/ledger/ledger_checkpoint'
import { partsOf } from '#models/scoring/scoring'
import type VotingPeriod from '#models/voting_period'
import { outcomeToSign, type SignedOutcome, type SignedPlace } from '#queries/ledger/signed_outcome'
import Ranking from '#queries/ranking'
import { resultOf } from '#queries/scoring/result'
import { checkLedger } from '#services/ledger/checking'
import Ledger from '#services/ledger/ledger'
import type { Transaction } from '#support/database/transaction'
import { namesOf } from '#support/language/locale'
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
  /** Of the fan vote. */
  totals: CertifiedTotal[]
  places?: SignedPlace[]
}

/** All that the certificate would say. */
type ResultPreview = Preview<
  SignedOutcome &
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
    if (period.awaitsReveal) return this.#whatIsMissing(period, trx)
  }

  static async #whatIsMissing(
    period: VotingPeriod,
    trx?: Transaction
  ): Promise<Refusal | undefined> {
    const { missing, awards } = await resultOf(period, trx)
    const count = missing.filter(({ kind }) => kind === 'score' || kind === 'points').length
    if (count > 0) return new Refusal('ledger.refusals.scores_missing', { count })

    const [gap] = missing
    if (!gap) return undefined
    if (gap.kind === 'title') {
      const { title } = awards.find((award) => award.title.id === gap.titleId)!
      return new Refusal('ledger.refusals.title_open', { name: namesOf(title) })
    }
    const { name, nameEn = null } = partsOf(period).find(({ key }) => key === gap.part)!
    return new Refusal('ledger.refusals.too_few_judges', { name: { name, nameEn } })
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
    const outcome = outcomeToSign(await resultOf(period, trx))
    return previewOf({ name, nameEn, contestName, contestNameEn, endsAt, totals, ...outcome })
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
    const { places, titles } = preview
    const placed = new Map(places?.map((place) => [place.candidate, place]))
    const totals: CertifiedTotal[] = []
    for (const { nameEn, ...total } of preview.totals) {
      const place = placed.get(total.candidate)
      await trx
        .from('entries')
        .where({ period_id: period.id, candidate_id: total.candidate })
        .update({
          certified_votes: total.votes,
          certified_name_en: nameEn,
          certified_rank: (place ?? total).rank,
          certified_division_rank: place?.divisionRank ?? null,
        })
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
      ...(places && { places }),
    }
    const queue = (kind: string, details: object) =>
      trx.table('ledger_queue').insert({ period_id: period.id, kind, details })
    for (const title of titles) await queue('title', title)
    await queue('result', result)
    const ledger = await Ledger.of(period.id, trx)
    await ledger.seal()
    return result
  }
}
