import db from '@adonisjs/lucid/services/db'
import type { DateTime } from 'luxon'
import { FraudScanSchema } from '#database/schema'
import { PeriodCertifiedException } from '#exceptions/voting'
import FraudGroup from '#models/fraud/fraud_group'
import type { Suspicion } from '#models/fraud/suspicion'
import VotingPeriod from '#models/voting_period'
import type { Transaction } from '#support/database/transaction'
import { now } from '#support/time/clock'

export type ScanOutcome = {
  scannedAt: DateTime
  votes: number
  suspicions: (Suspicion & { candidateId: number })[]
}

/** A period's latest search for organised votes. A scan changes no vote. */
export default class FraudScan extends FraudScanSchema {
  static selfAssignPrimaryKey = true

  static async request(period: VotingPeriod, trx: Transaction): Promise<void> {
    if (period.isCertified) throw new PeriodCertifiedException()
    await FraudGroup.lockReview(period.id, trx)
    await this.updateOrCreate({ periodId: period.id }, { requestedAt: now() }, { client: trx })
  }

  /** Keeps what a scan found, unless a later one has already been kept. */
  static record(periodId: number, { scannedAt, votes, suspicions }: ScanOutcome): Promise<void> {
    return db.transaction(async (trx) => {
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
