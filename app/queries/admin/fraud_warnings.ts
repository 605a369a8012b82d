import FraudGroup from '#models/fraud/fraud_group'
import FraudScan from '#models/fraud/fraud_scan'
import type VotingPeriod from '#models/voting_period'

type Warning = { key: string; count?: number }

/** What fraud review has left undone in a closed period. Staff may certify it all the same. */
export async function fraudWarnings(period: VotingPeriod): Promise<Warning[]> {
  const scan = await FraudScan.find(period.id)
  const isScanned = scan?.scannedAt && scan.scannedAt >= period.closesAt
  const open = await FraudGroup.query().where({ periodId: period.id, status: 'open' })
  return [
    ...(isScanned ? [] : [{ key: 'ledger.admin.unscanned' }]),
    ...(open.length ? [{ key: 'ledger.admin.unreviewed', count: open.length }] : []),
  ]
}
