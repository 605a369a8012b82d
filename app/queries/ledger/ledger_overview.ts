import type Refusal from '#exceptions/refusal'
import LedgerCheck from '#models/ledger/ledger_check'
import type LedgerCheckpoint from '#models/ledger/ledger_checkpoint'
import VotingPeriod from '#models/voting_period'
import { strangeKeysOf } from '#queries/ledger/audit'
import Certification from '#services/ledger/certification'
import Ledger from '#services/ledger/ledger'

type Overview = {
  period: VotingPeriod
  checkpoint: LedgerCheckpoint | null
  strangeKeys: string[]
  check?: LedgerCheck
  obstacle?: Refusal
}

/** Each public period's ledger, last check and readiness to be certified, newest first. */
export async function ledgerOverview(): Promise<Overview[]> {
  const periods = await VotingPeriod.everActive().orderBy('activatedAt', 'desc')
  const checks = await LedgerCheck.latest()

  const overviews: Overview[] = []
  for (const period of periods) {
    const ledger = await Ledger.of(period.id)
    overviews.push({
      period,
      checkpoint: await ledger.latestCheckpoint(),
      strangeKeys: await strangeKeysOf(period.id),
      check: checks.find(({ periodId }) => periodId === period.id),
      obstacle: await Certification.obstacleTo(period),
    })
  }
  return overviews
}
