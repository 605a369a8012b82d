import { DateTime } from 'luxon'
import db from '@adonisjs/lucid/services/db'
import NotFoundException from '#exceptions/not_found_exception'
import type LedgerCheckpoint from '#models/ledger/ledger_checkpoint'
import Entry from '#models/entry'
import Title from '#models/scoring/title'
import type VotingPeriod from '#models/voting_period'
import type { Visibility } from '#models/voting_period'
import type { Reader } from '#queries/ledger/ledger_download'
import { outcomeAsSigned, type SignedPlace } from '#queries/ledger/signed_outcome'
import type { CertifiedResult, CertifiedTotal } from '#services/ledger/certification'
import Ledger from '#services/ledger/ledger'

type Names = { name: string; nameEn: string | null }

type Amendment = Names & { day: DateTime; number: number; change: number }

type Her = Names & { number: number }

export type Certificate = Names & {
  certifiedAt: DateTime
  ledger: string
  /** The first checkpoint that covers the result, and so its signature. */
  checkpoint: LedgerCheckpoint
  /** Of `totals`, which are the fan vote's. */
  visibility: Visibility
  totals: (Omit<CertifiedTotal, 'votes'> & Names & { votes: number | null })[]
  /** Of a scored result. */
  places: (Her & Pick<SignedPlace, 'rank' | 'score'>)[]
  titles: (Names & { chosenBy: string | null; holders: Her[] })[]
  amendments: Amendment[]
  /** What is left out, as messages in `ledger.certificate`. */
  notes: string[]
}

/** A period's result as it was signed, with no more in it than the reader may see. */
export async function certificateOf(period: VotingPeriod, reader: Reader): Promise<Certificate> {
  const periodId = period.id
  const entry = await db
    .from('ledger_entries')
    .where({ period_id: periodId, kind: 'result' })
    .whereNull('receipt')
    .first()
  if (!entry) throw new NotFoundException()

  const { name, certifiedAt, totals: signed }: CertifiedResult = entry.details
  const entries = await Entry.findManyBy({ periodId })
  const english = new Map(entries.map((it) => [it.candidateId, it.certifiedNameEn]))
  const all = signed.map((it) => ({ ...it, nameEn: english.get(it.candidate) ?? null }))
  const ledger = await Ledger.of(periodId)
  const covering = ledger.checkpoints().where('size', '>', entry.position).orderBy('size')

  const { visibility, fanPlaces, places, showsResult } = extentFor(reader, period)
  const totals = all.filter(({ rank }) => (rank ?? Infinity) <= fanPlaces)
  const rankedOnly = totals.filter(({ rank }) => rank).map((total) => ({ ...total, votes: null }))
  const hasOutcome = showsResult && (period.isScored || period.hasTitles)
  return {
    name,
    nameEn: period.certifiedNameEn,
    certifiedAt: DateTime.fromISO(certifiedAt),
    ledger: ledger.name,
    checkpoint: await covering.firstOrFail(),
    visibility,
    totals: { full: totals, ranks: rankedOnly, hidden: [] }[visibility],
    ...(hasOutcome ? await outcomeOf(period, all, places) : { places: [], titles: [] }),
    amendments:
      visibility === 'full' ? await amendmentsAfter(periodId, entry.position, totals) : [],
    notes: [
      visibility === 'hidden' && (hasOutcome ? 'ranks' : 'hidden'),
      visibility === 'ranks' && 'ranks',
      visibility !== 'hidden' && !showsResult && 'titles_later',
      showsResult && Math.min(fanPlaces, places) < Infinity && 'top_only',
    ].filter((note) => note !== false),
  }
}

type Extent = { visibility: Visibility; fanPlaces: number; places: number; showsResult: boolean }

function extentFor(reader: Reader, period: VotingPeriod): Extent {
  if (reader === 'staff') {
    return { visibility: 'full', fanPlaces: Infinity, places: Infinity, showsResult: true }
  }
  return {
    // On a certificate, the fan vote alone would be taken for the result.
    visibility: period.hidesRanks ? 'hidden' : period.visibility,
    fanPlaces: period.fanPlacesShown ?? Infinity,
    places: period.resultPlacesShown ?? Infinity,
    showsResult: period.showsResult,
  }
}

async function outcomeOf(
  period: VotingPeriod,
  totals: (CertifiedTotal & Names)[],
  placesShown: number
): Promise<Pick<Certificate, 'places' | 'titles'>> {
  const { places = [], titles } = await outcomeAsSigned(period)
  const stored = await Title.of(period.id)
  const people = new Map(
    totals.map(({ candidate, number, name, nameEn }) => [candidate, { number, name, nameEn }])
  )
  return {
    places: places
      .filter(({ rank, score }) => score && rank! <= placesShown)
      .map(({ candidate, rank, score }) => ({ ...people.get(candidate)!, rank, score })),
    titles: titles
      .filter(({ holders }) => holders.length > 0)
      .map(({ name, chosenBy, holders }) => ({
        name,
        nameEn: stored.find((title) => title.name === name)?.nameEn ?? null,
        chosenBy,
        holders: holders.map((id) => people.get(id)!),
      })),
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
     ) later where kind in ('void', 'reinstate') and candidate_id = any(:candidates)
     group by day, candidate_id, kind order by day, candidate_id, change`,
    { period: periodId, position, candidates: totals.map(({ candidate }) => candidate) }
  )
  const byCandidate = new Map(totals.map((total) => [total.candidate, total]))
  return rows.map(
    ({ day, candidate, change }: { day: string; candidate: number; change: number }) => {
      const { number, name, nameEn } = byCandidate.get(candidate)!
      return { day: DateTime.fromISO(day), number, name, nameEn, change }
    }
  )
}
