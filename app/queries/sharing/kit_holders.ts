import db from '@adonisjs/lucid/services/db'
import type { ModelQueryBuilderContract } from '@adonisjs/lucid/types/model'
import Entry from '#models/entry'
import KitLink from '#models/sharing/kit_link'

export type KitHolder = { entry: Entry; link?: KitLink }

/** Those who stand in the active period, by number, each with her link if she has one. */
export async function kitHolders(limit: number, offset: number): Promise<KitHolder[]> {
  const entries = await standing().preload('candidate').limit(limit).offset(offset)
  const ids = entries.map(({ candidateId }) => candidateId)
  const links = await KitLink.query().whereIn('candidateId', ids)
  return entries.map((entry) => ({
    entry,
    link: links.find(({ candidateId }) => candidateId === entry.candidateId),
  }))
}

/** The ids of those among them who have no link. */
export async function withoutAKit(): Promise<number[]> {
  const entries = await standing()
    .select('candidateId')
    .whereNotIn('candidateId', db.from('kit_links').select('candidate_id'))
  return entries.map(({ candidateId }) => candidateId)
}

function standing(): ModelQueryBuilderContract<typeof Entry> {
  return Entry.query()
    .whereIn('periodId', db.from('voting_periods').where('is_active', true).select('id'))
    .whereNull('withdrawnAt')
    .orderBy('number')
}
