import LedgerCheckpoint from '#models/ledger/ledger_checkpoint'
import type Ledger from '#services/ledger/ledger'
import MerkleTree, { splitHashes, type TreeNode } from '#support/crypto/merkle_tree'
import SigningKey from '#support/crypto/signing_key'
import { lockUntilCommit } from '#support/database/locks'
import type { Transaction } from '#support/database/transaction'
import { now } from '#support/time/clock'

/** Nodes over fewer than 64 leaves are not stored, but hashed afresh when a proof needs them. */
export const LOWEST_STORED_HEIGHT = 6

/** Bounds the memory of a sealing, and how long its hashing holds the event loop. */
export const BATCH_SIZE = 4000

/**
 * Moves a batch from the queue into the ledger and gives its leaf hashes. The batch is shuffled, so
 * that a voter's free vote and her purchase just after it are not neighbours. Two things keep their
 * order: the entries of one receipt, and anything that is not a vote, such as a withdrawal, relative
 * to everything else.
 */
const MOVE_BATCH = `
  with taken as (
    delete from ledger_queue where period_id = :period and id <= (
      select max(id) from (
        select id from ledger_queue where period_id = :period order by id limit :batch
      ) oldest
    ) returning *
  ), placed as (
    select *, gen_random_uuid() as lot,
      count(*) filter (where receipt_code is null) over (order by id) as stretch,
      case when receipt_code is null then 0
        else row_number() over (partition by receipt_code collate "C" order by id) end as turn
    from taken
  ), sealed as (
    insert into ledger_entries as entry
      (period_id, position, at, kind, candidate_id, votes, receipt, details, salt)
    select period_id, :size + row_number() over (order by stretch, turn, lot) - 1,
      ledger_hour(coalesce(at, :now)), kind, candidate_id, votes, receipt_hash(receipt_code),
      details::json, gen_random_uuid()
    from placed returning position, ledger_leaf(entry) as leaf
  )
  select string_agg(leaf, '' order by position) as leaves from sealed`

/** Adds one batch of waiting entries to a ledger, and signs the new root. */
export default class Sealing {
  constructor(
    private ledger: Ledger,
    private trx: Transaction
  ) {}

  async run(): Promise<{ sealed: number; isFull: boolean }> {
    await lockUntilCommit(this.trx, 'sealing', this.ledger.periodId)
    const previous = await this.ledger.latestCheckpoint()
    const tree = previous?.tree ?? new MerkleTree()

    const leaves = await this.#moveBatch(tree.size)
    if (leaves.length > 0) {
      const nodes = leaves.flatMap((leaf) => tree.append(leaf))
      await this.#store(nodes.filter(({ height }) => height >= LOWEST_STORED_HEIGHT))
      await this.#sign(tree, previous)
    }
    return { sealed: leaves.length, isFull: leaves.length === BATCH_SIZE }
  }

  async #moveBatch(size: number): Promise<Buffer[]> {
    const { rows } = await this.trx.rawQuery(MOVE_BATCH, {
      period: this.ledger.periodId,
      batch: BATCH_SIZE,
      size,
      now: now().toJSDate(),
    })
    return rows[0].leaves ? splitHashes(rows[0].leaves) : []
  }

  async #store(nodes: TreeNode[]): Promise<void> {
    if (nodes.length === 0) return
    const rows = nodes.map((node) => ({ period_id: this.ledger.periodId, ...node }))
    await this.trx.table('ledger_nodes').multiInsert(rows)
  }

  async #sign(tree: MerkleTree, previous: LedgerCheckpoint | null): Promise<void> {
    const key = SigningKey.configured()
    const signedAt = now().startOf('second')
    const checkpoint = new LedgerCheckpoint().merge({
      periodId: this.ledger.periodId,
      size: tree.size,
      root: tree.root.toString('hex'),
      peaks: Buffer.concat(tree.peaks),
      signedAt,
      publicKey: key.publicKey,
      isListed:
        previous?.publicKey !== key.publicKey || !previous.signedAt.hasSame(signedAt, 'hour'),
    })
    checkpoint.signature = key.sign(checkpoint.statement(this.ledger.name))
    await checkpoint.useTransaction(this.trx).save()
  }
}
