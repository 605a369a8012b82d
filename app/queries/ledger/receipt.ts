import { DateTime } from 'luxon'
import db from '@adonisjs/lucid/services/db'
import NotFoundException from '#exceptions/not_found_exception'
import type { PublishedCheckpoint } from '#models/ledger/ledger_checkpoint'
import Ledger from '#services/ledger/ledger'

type Source = {
  kind: 'free' | 'paid' | 'submission'
  periodId: number
  /** A submission has a judge's letter and the key of a part, in place of these two. */
  candidateId: number
  votes: number
  letter: string | null
  part: string | null
  /** Of its purchase. */
  status: string | null
  /** Null for a purchase that has cast no votes. */
  castAt: Date | null
  voidings: { action: 'void' | 'reinstate'; reason: string; at: string }[]
}

type SealedEntry = { index: number; line: string }

export type InclusionProof = {
  type: 'proof'
  entries: (SealedEntry & { path: string[] })[]
  checkpoint: PublishedCheckpoint
}

export type ReceiptState = 'counted' | 'waiting' | 'voided' | 'unpaid' | 'no_votes'

/** What has become of one free vote, purchase or judge's submission. It tells no name, total or score. */
export default class Receipt {
  static async find(code: string): Promise<Receipt | null> {
    const { rows } = await db.rawQuery(
      `select kind, period_id as "periodId", candidate_id as "candidateId", votes, status, letter, part,
         cast_at as "castAt",
         to_json(array(
           select json_build_object('action', action, 'reason', reason, 'at', created_at) from voidings
           where vote_id = source.vote_id or purchase_id = source.purchase_id order by turn
         )) as voidings,
         to_json(array(
           select json_build_object('index', position, 'line', ledger_line(entry)) from ledger_entries entry
           where receipt = receipt_hash(:code) order by position
         )) as sealed
       from (
         select kind, period_id, candidate_id, 1 as votes, null as status, cast_at,
           id as vote_id, null::uuid as purchase_id, null as letter, null as part
         from votes where receipt_code = :code
         union all
         select 'paid', period_id, candidate_id, votes, status,
           (select cast_at from votes where purchase_id = purchases.id limit 1), null, id, null, null
         from purchases where receipt_code = :code
         union all
         select 'submission', done.period_id, null, null, null, done.created_at, null, null, letter, part
         from part_submissions done join judges on judges.id = judge_id where receipt_code = :code
       ) source`,
      { code }
    )
    return rows[0] ? new Receipt(code, rows[0], rows[0].sealed) : null
  }

  private constructor(
    readonly code: string,
    readonly source: Source,
    readonly sealed: SealedEntry[]
  ) {}

  get state(): ReceiptState {
    const { castAt, status } = this.source
    if (!castAt) return status === 'processing' ? 'unpaid' : 'no_votes'
    if (this.history.at(-1)!.action === 'void') return 'voided'
    return this.sealed.length < this.history.length ? 'waiting' : 'counted'
  }

  /** Oldest first. A step has an `index` in the ledger once it is sealed. */
  get history(): { action: string; at: DateTime; reason?: string; index?: number }[] {
    const { kind, castAt, voidings } = this.source
    if (!castAt) return []
    return [
      { action: kind, at: DateTime.fromJSDate(castAt) },
      ...voidings.map((voiding) => ({ ...voiding, at: DateTime.fromISO(voiding.at) })),
    ].map((step, turn) => ({ ...step, index: this.sealed[turn]?.index }))
  }

  /** Of each of its sealed entries, against the latest checkpoint. */
  async proof(): Promise<InclusionProof> {
    const ledger = await Ledger.of(this.source.periodId)
    const checkpoint = await ledger.latestCheckpoint()
    if (!checkpoint || this.sealed.length === 0) throw new NotFoundException()

    const entries: InclusionProof['entries'] = []
    for (const entry of this.sealed) {
      const path = await ledger.pathOf(entry.index, checkpoint.size)
      entries.push({ ...entry, path: path.map((hash) => hash.toString('hex')) })
    }
    return { type: 'proof', entries, checkpoint: checkpoint.published(ledger.name) }
  }
}
