import string from '@adonisjs/core/helpers/string'
import db from '@adonisjs/lucid/services/db'
import { PROFILE_FIELDS, type CandidateProfile } from '#models/candidate_profile'
import type { Transaction } from '#support/database/transaction'

/** `id` is the candidate's. */
export type Entrant = CandidateProfile & { id: number; number: number; displayOrder: number }

/** The whole profile of everyone entered in a period, withdrawn or not, in display order. */
export function entrantsOf(periodId: number, trx?: Transaction): Promise<Entrant[]> {
  const fields = [...PROFILE_FIELDS, 'displayOrder']
  return (trx ?? db)
    .from('entries')
    .join('candidates', 'candidates.id', 'entries.candidate_id')
    .where('period_id', periodId)
    .select('candidates.id', 'number', ...fields.map((it) => `${string.snakeCase(it)} as ${it}`))
    .orderBy(['display_order', 'number'])
}
