import { hash } from 'node:crypto'
import Refusal from '#exceptions/refusal'
import Entry from '#models/entry'
import type Stage from '#models/stage/stage'
import { resultOf } from '#queries/scoring/result'
import { runningOrderOf, type Item } from '#queries/stage/running_order'
import type { Transaction } from '#support/database/transaction'

/** Those who tie are announced together. */
export type Announcement = Item & { holders: Entry[] }

type Holding = (item: Item, standing: Entry[]) => Entry[]

/** The true ones, in the running order. What nobody holds, as after a tie, is passed over. */
export async function announcementsOf(stage: Stage, trx?: Transaction): Promise<Announcement[]> {
  if (!stage.period.isCertified) throw new Refusal('stage.refusals.not_certified')
  const { rows } = await resultOf(stage.period, trx)
  return announce(stage, trx, ({ title, place }, standing) => {
    const holders = rows.filter((row) =>
      title ? row.titles.some(({ id }) => id === title.id) : row.rank === place
    )
    const ids = new Set(holders.map(({ candidateId }) => candidateId))
    return standing.filter(({ candidateId }) => ids.has(candidateId))
  })
}

/**
 * Drawn by lot, the same each time so that printed cards match. No vote, score or choice of a winner
 * is read, so it can tell nothing of them.
 */
export function rehearsedAnnouncementsOf(stage: Stage, trx?: Transaction): Promise<Announcement[]> {
  const drawn = (standing: Entry[], draw: string) => {
    const lots = standing.map((her) => {
      return { her, lot: hash('sha256', `${draw} ${her.id}`) }
    })
    return lots.sort((a, b) => a.lot.localeCompare(b.lot)).map(({ her }) => her)
  }
  return announce(stage, trx, ({ key, title, place }, standing) => {
    if (place) return drawn(standing, 'places').slice(place - 1, place)
    if (title!.rule !== 'division') return drawn(standing, key).slice(0, 1)
    const members = standing.filter(({ divisionId }) => divisionId === title!.divisionId)
    return drawn(members, 'places').slice(0, 1)
  })
}

async function announce(
  stage: Stage,
  trx: Transaction | undefined,
  holding: Holding
): Promise<Announcement[]> {
  const { items } = await runningOrderOf(stage, trx)
  const standing = await Entry.withCandidates(
    Entry.query({ client: trx })
      .where('periodId', stage.periodId)
      .whereNull('withdrawnAt')
      .orderBy('number')
  )
  return items
    .map((item) => ({ ...item, holders: holding(item, standing) }))
    .filter(({ holders }) => holders.length > 0)
}
