import db from '@adonisjs/lucid/services/db'
import type { Transaction } from '#support/database/transaction'

export type ActiveEntry = {
  number: number
  candidateId: number
  name: string
  nameEn: string | null
  withdrawnAt: Date | null
}

/** The candidates to whom a person of the catalogue can be linked: those of the active period. */
export async function activeEntries(trx?: Transaction): Promise<ActiveEntry[]> {
  return (trx ?? db)
    .from('entries')
    .join('voting_periods', 'voting_periods.id', 'period_id')
    .join('candidates', 'candidates.id', 'candidate_id')
    .where('is_active', true)
    .select('number', 'candidate_id as candidateId', 'candidates.name')
    .select('candidates.name_en as nameEn', 'withdrawn_at as withdrawnAt')
    .orderBy('number')
}
