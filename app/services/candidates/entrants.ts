import string from '@adonisjs/core/helpers/string'
import db from '@adonisjs/lucid/services/db'
import { PROFILE_FIELDS, type CandidateProfile } from '#models/candidate_profile'
import type { Transaction } from '#support/database/transaction'

/** `id` is the candidate's. */
export type Entrant = CandidateProfile & {
  id: number
  number: number
  displayOrder: number
  division?: string | null
}

/** For a `select` from `candidates`. */
export const PROFILE_COLUMNS = [...PROFILE_FIELDS, 'displayOrder']
  .map((field) => `${string.snakeCase(field)} as "${field}"`)
  .join(', ')

/** The whole profile of everyone entered in a period, withdrawn or not, in display order. */
export function entrantsOf(periodId: number, trx?: Transaction): Promise<Entrant[]> {
  return (trx ?? db)
    .from('entries')
    .join('candidates', 'candidates.id', 'entries.candidate_id')
    .where('period_id', periodId)
    .select('candidates.id', 'number', db.raw(PROFILE_COLUMNS))
    .select(db.raw('(select name from divisions where id = division_id) as division'))
    .orderBy(['display_order', 'number'])
}
