import db from '@adonisjs/lucid/services/db'
import type VotingPeriod from '#models/voting_period'

type LineUp = { standing: number; withoutPhoto: number }

/** How many candidates stand in a period, and how many of them have no photo yet. */
export async function lineUpOf(period?: VotingPeriod | null): Promise<LineUp> {
  if (!period) return { standing: 0, withoutPhoto: 0 }

  const [lineUp] = await db
    .from('entries')
    .where('period_id', period.id)
    .whereNull('withdrawn_at')
    .select(
      db.raw(`count(*) as standing,
        count(*) filter (where not exists (
          select from candidate_images where candidate_id = entries.candidate_id
        )) as "withoutPhoto"`)
    )
  return lineUp
}
