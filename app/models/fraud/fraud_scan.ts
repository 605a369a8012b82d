import db from '@adonisjs/lucid/services/db'
import { FraudScanSchema } from '#database/schema'
import type { Transaction } from '#app/database/transaction'
import { now } from '#app/time/clock'
import { PeriodCertifiedException } from '#exceptions/voting'
import Detector from '#models/fraud/detector'
import FraudGroup from '#models/fraud/fraud_group'
import VotingPeriod from '#models/voting_period'
import { allArrivals, freeVoteTraffic } from '#queries/fraud/recorded_traffic'
import Ranking from '#queries/ranking'

/** A period's latest search for organised votes. A scan changes no vote. */
export default class FraudScan extends FraudScanSchema {
  static selfAssignPrimaryKey = true

  static async request(period: VotingPeriod, trx: Transaction): Promise<void> {
    if (period.isCertified) throw new PeriodCertifiedException()
    await FraudGroup.lockReview(period.id, trx)
    await this.updateOrCreate({ periodId: period.id }, { requestedAt: now() }, { client: trx })
  }

  /** However often the button was pressed, one scan answers all the requests before it. */
  static async runIfRequested(periodId: number): Promise<void> {
    const scan = await this.find(periodId)
    if (scan?.requestedAt) await this.run(periodId)
  }

  /** Holds one candidate's votes in memory at a time, and takes no lock until it saves. */
  static async run(periodId: number): Promise<void> {
    const scannedAt = now()
    const detector = new Detector(await allArrivals())
    const suspicions: Parameters<typeof FraudGroup.replaceOpen>[1] = []
    let votes = 0

    for (const { candidateId, free, voided } of await new Ranking(periodId).totals()) {
      if (free + voided === 0) continue
      const traffic = await freeVoteTraffic(periodId, candidateId)
      for (const found of await detector.examine(traffic))
        suspicions.push({ ...found, candidateId })
      votes += traffic.votes.id.length
    }

    await db.transaction(async (trx) => {
      await FraudGroup.lockReview(periodId, trx)
      const period = await VotingPeriod.findOrFail(periodId, { client: trx })
      const scan = await this.firstOrNew({ periodId }, {}, { client: trx })
      if (scan.scannedAt && scan.scannedAt > scannedAt) return

      if (scan.requestedAt && scan.requestedAt <= scannedAt) scan.requestedAt = null
      // Certifying erased the networks, so this scan may have seen less than the last one.
      if (!period.isCertified) {
        await FraudGroup.replaceOpen(periodId, suspicions, trx)
        scan.merge({ scannedAt, votes })
      }
      await scan.save()
    })
  }
}
