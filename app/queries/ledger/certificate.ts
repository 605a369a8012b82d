import { DateTime } from 'luxon'
import db from '@adonisjs/lucid/services/db'
import NotFoundException from '#exceptions/not_found_exception'
import type LedgerCheckpoint from '#models/ledger/ledger_checkpoint'
import Entry from '#models/entry'
import type VotingPeriod from '#models/voting_period'
import type { Visibility } from '#models/voting_period'
import type { CertifiedResult, CertifiedTotal } from '#services/ledger/certification'
import Ledger from '#services/ledger/ledger'

type Names = { name: string; nameEn: string | null }

type Amendment = Names & { day: DateTime; number: number; change: number }

export type Certificate = Names & {
  certifiedAt: DateTime
  ledger: string
  /** The first checkpoint that covers the result, and so its signature. */
  checkpoint: LedgerCheckpoint
  totals: (Omit<CertifiedTotal, 'votes'> & Names & { votes: number | null })[]
  amendments: Amendment[]
}

/** A period's result as it was signed, with no more in it than `visibility` allows. */
export async function certificateOf(
  { id: periodId, certifiedNameEn }: VotingPeriod,
  visibility: Visibility
): Promise<Certificate> {
  const entry = await db
    .from('ledger_entries')
    .where({ period_id: periodId, kind: 'result' })
    .whereNull('receipt')
    .first()
  if (!entry) throw new NotFoundException()

  const { name, certifiedAt, totals: signed }: CertifiedResult = entry.details
  const entries = await Entry.findManyBy({ periodId })
  const english = new Map(entries.map((it) => [it.candidateId, it.certifiedNameEn]))
  const totals = signed.map((it) => ({ ...it, nameEn: english.get(it.candidate) ?? null }))
  const ledger = await Ledger.of(periodId)
  const covering = ledger.checkpoints().where('size', '>', entry.position).orderBy('size')
  const rankedOnly = totals.filter(({ rank }) => rank).map((total) => ({ ...total, votes: null }))
  return {
    name,
    nameEn: certifiedNameEn,
    certifiedAt: DateTime.fromISO(certifiedAt),
    ledger: ledger.name,
    checkpoint: await covering.firstOrFail(),
    totals: { full: totals, ranks: rankedOnly, hidden: [] }[visibility],
    amendments:
      visibility === 'full' ? await amendmentsAfter(periodId, entry.position, totals) : [],
  }
}

/** Voidings and reinstatements since, summed by day and candidate. Unsealed ones count at once. */
async function amendmentsAfter(
  periodId: number,
  position: number,
  totals: (CertifiedTotal & Names)[]
): Promise<Amendment[]> {
  const { rows } = await db.rawQuery(
    `select (at at time zone contest_time_zone())::date as day, candidate_id as candidate,
       sum(case kind when 'void' then -votes else votes end) as change
     from (
       select at, kind, candidate_id, votes from ledger_entries where period_id = :period and position > :position
       union all
       select at, kind, candidate_id, votes from ledger_queue where period_id = :period
     ) later where kind in ('void', 'reinstate')
     group by day, candidate_id, kind order by day, candidate_id, change`,
    { period: periodId, position }
  )
  return rows.map(
    ({ day, candidate, change }: { day: string; candidate: number; change: number }) => {
      const { number, name, nameEn } = totals.find((total) => total.candidate === candidate)!
      return { day: DateTime.fromISO(day), number, name, nameEn, change }
    }
  )
}
