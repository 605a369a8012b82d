import db from '@adonisjs/lucid/services/db'
import type { Transaction } from '#support/database/transaction'

export type Runner = {
  candidateId: number
  number: number
  name: string
  nameEn: string | null
  reading: string | null
  divisionId: number | null
}

/** Those still standing in a period, in display order, which is the order in which judges see them. */
export function runningOrderOf(periodId: number, trx?: Transaction): Promise<Runner[]> {
  return (trx ?? db)
    .from('entries')
    .join('candidates', 'candidates.id', 'entries.candidate_id')
    .where('period_id', periodId)
    .whereNull('withdrawn_at')
    .select('candidate_id as candidateId', 'number', 'name', 'name_en as nameEn', 'reading')
    .select('division_id as divisionId')
    .orderBy(['display_order', 'number'])
}
