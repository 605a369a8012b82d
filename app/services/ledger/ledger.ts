import db from '@adonisjs/lucid/services/db'
import type { QueryClientContract } from '@adonisjs/lucid/types/database'
import type { ModelQueryBuilderContract } from '@adonisjs/lucid/types/model'
import Installation from '#models/installation'
import LedgerCheckpoint from '#models/ledger/ledger_checkpoint'
import Sealing, { LOWEST_STORED_HEIGHT } from '#services/ledger/sealing'
import MerkleTree, { inclusionSteps, splitHashes, type Subtree } from '#support/crypto/merkle_tree'
import type { Transaction } from '#support/database/transaction'

type Checkpoints = ModelQueryBuilderContract<typeof LedgerCheckpoint>

/** The append-only record of one period, as a Merkle tree with signed checkpoints. */
export default class Ledger {
  static async of(periodId: number, trx?: Transaction): Promise<Ledger> {
    const installation = await Installation.current(trx)
    return new Ledger(periodId, `${installation.id}/${periodId}`, trx)
  }

  /** Seals what is waiting in every period, and gives the number of entries. Idle, it is one query. */
  static async sealAll(): Promise<number> {
    const { rows } = await db.rawQuery(
      `select period.id from voting_periods period,
       lateral (select from ledger_queue where period_id = period.id order by id limit 1) waiting
       order by is_active desc`
    )
    let sealed = 0
    for (const { id } of rows) {
      const ledger = await Ledger.of(id)
      sealed += await ledger.seal()
    }
    return sealed
  }

  /** `name` tells it from every other ledger, of this site or another. */
  private constructor(
    readonly periodId: number,
    readonly name: string,
    private trx?: Transaction
  ) {}

  /** Seals what is waiting, a batch at a time, and gives the number of entries. */
  async seal(): Promise<number> {
    let sealed = 0
    while (true) {
      const batch = await this.#client.transaction((trx) =>
        new Sealing(new Ledger(this.periodId, this.name, trx), trx).run()
      )
      sealed += batch.sealed
      if (!batch.isFull) return sealed
    }
  }

  checkpoints(): Checkpoints {
    return LedgerCheckpoint.query({ client: this.trx }).where('periodId', this.periodId)
  }

  /**
   * What stays published up to `latest`: one checkpoint an hour. All of them would date each vote
   * to within seconds, and take a recount longer to verify than the entries themselves.
   */
  listedCheckpoints(latest: LedgerCheckpoint): Checkpoints {
    return this.checkpoints().where((listed) =>
      listed
        .where((earlier) => earlier.whereRaw('is_listed').where('size', '<', latest.size))
        .orWhere('size', latest.size)
    )
  }

  latestCheckpoint(): Promise<LedgerCheckpoint | null> {
    return this.checkpoints().orderBy('size', 'desc').first()
  }

  /** The hashes of the leaves from `start` up to, but not including, `end`. */
  async leafHashes(start: number, end: number): Promise<Buffer[]> {
    const { rows } = await this.#client.rawQuery(
      `select coalesce(string_agg(ledger_leaf(entry), '' order by position), '') as hashes
       from ledger_entries entry where period_id = ? and position >= ? and position < ?`,
      [this.periodId, start, end]
    )
    return splitHashes(rows[0].hashes)
  }

  /** The inclusion proof of an entry in the tree of this size. */
  async pathOf(position: number, size: number): Promise<Buffer[]> {
    const steps = inclusionSteps(position, size)
    const hashes = await this.#hashesOf(steps.flat())
    return steps.map((peaks) => new MerkleTree(size, hashes.splice(0, peaks.length)).root)
  }

  /** Large subtrees are stored. The small ones of a proof lie in two short runs of entries. */
  async #hashesOf(subtrees: Subtree[]): Promise<Buffer[]> {
    const { rows } = await this.#client.rawQuery(
      `select case when wanted.height >= :lowest then (
           select hash from ledger_nodes node
           where (period_id, node.start, node.height) = (:period, wanted.start, wanted.height)
         ) else (
           select string_agg(ledger_leaf(entry), '' order by position) from ledger_entries entry
           where period_id = :period
             and position >= wanted.start and position < wanted.start + (1 << wanted.height)
         ) end as hashes
       from unnest(cast(:starts as integer[]), cast(:heights as integer[]))
         with ordinality wanted (start, height, turn)
       order by turn`,
      {
        period: this.periodId,
        lowest: LOWEST_STORED_HEIGHT,
        starts: subtrees.map(({ start }) => start),
        heights: subtrees.map(({ height }) => height),
      }
    )
    return rows.map(({ hashes }: { hashes: Buffer | null }) => {
      const tree = new MerkleTree()
      if (hashes) for (const hash of splitHashes(hashes)) tree.append(hash)
      return tree.root
    })
  }

  get #client(): QueryClientContract {
    return this.trx ?? db.connection()
  }
}
