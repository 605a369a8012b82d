import { UserFactory } from '#database/factories/user_factory'
import FraudGroup from '#models/fraud/fraud_group'
import Vote from '#models/vote'
import { noteNetwork } from '#services/fraud/network'
import { scanForFraud } from '#services/fraud/scanning'
import { travel } from '#tests/support/clock'

/** New accounts from one network that each vote for the entry, at uneven intervals. */
export async function plantRing(entry, size = 12) {
  const voters = []
  while (voters.length < size) {
    travel({ seconds: 20 + ((voters.length * 37) % 50) })
    const voter = await UserFactory.create()
    await noteNetwork(voter, `203.0.113.${voters.length + 1}`)
    await Vote.castFree(voter, entry)
    voters.push(voter)
  }
  return voters
}

/** Scans, and gives all of the period's groups, oldest first. */
export async function scan(period) {
  await scanForFraud(period.id)
  return FraudGroup.query().where('periodId', period.id).orderBy('id')
}
