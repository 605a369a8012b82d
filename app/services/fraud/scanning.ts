import db from '@adonisjs/lucid/services/db'
import FraudScan, { type ScanOutcome } from '#models/fraud/fraud_scan'
import type VotingPeriod from '#models/voting_period'
import { allArrivals, freeVoteTraffic } from '#queries/fraud/recorded_traffic'
import Ranking from '#queries/ranking'
import Detector from '#services/fraud/detector'
import type { Job } from '#support/queue/job'
import { jobQueue } from '#support/queue/queue'
import { now } from '#support/time/clock'

/** Records the request and queues the job that answers it, together. */
export async function requestScan(
  period: VotingPeriod,
  job: Job<{ periodId: number }>
): Promise<void> {
  const queue = await jobQueue()
  await db.transaction(async (trx) => {
    await FraudScan.request(period, trx)
    await queue.enqueue(job, { periodId: period.id }, trx)
  })
}

/** However often the button was pressed, one scan answers all the requests before it. */
export async function scanIfRequested(periodId: number): Promise<void> {
  const scan = await FraudScan.find(periodId)
  if (scan?.requestedAt) await scanForFraud(periodId)
}

/** Holds one candidate's votes in memory at a time, and takes no lock until it saves. */
export async function scanForFraud(periodId: number): Promise<void> {
  const outcome: ScanOutcome = { scannedAt: now(), votes: 0, suspicions: [] }
  const detector = new Detector(await allArrivals())

  for (const { candidateId, free, voided } of await new Ranking(periodId).totals()) {
    if (free + voided === 0) continue
    const traffic = await freeVoteTraffic(periodId, candidateId)
    for (const found of await detector.examine(traffic)) {
      outcome.suspicions.push({ ...found, candidateId })
    }
    outcome.votes += traffic.votes.id.length
  }
  await FraudScan.record(periodId, outcome)
}
