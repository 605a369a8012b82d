import NotFoundException from '#exceptions/not_found_exception'
import Entry from '#models/entry'
import PublicResults, { type Standing } from '#queries/public_results'

export type Candidacy = { results: PublicResults; standing: Standing }

/**
 * Where the public finds a candidate: in the active period, or else in the last one she stood in.
 * One who has stood in neither, or who was taken down, does not exist for them.
 */
export async function findCandidacyOrFail(candidateId: number, after?: number): Promise<Candidacy> {
  const active = await PublicResults.ofActivePeriod(after)
  const results = active?.find(candidateId) ? active : await lastResultsOf(candidateId)
  const standing = results.find(candidateId)
  if (!standing || standing.candidate.takenDownAt) throw new NotFoundException()
  return { results, standing }
}

export function findCandidacy(candidateId: number): Promise<Candidacy | null> {
  return findCandidacyOrFail(candidateId).catch((error) =>
    error instanceof NotFoundException ? null : Promise.reject(error)
  )
}

async function lastResultsOf(candidateId: number): Promise<PublicResults> {
  const { periodId } = await Entry.latestPublicOf(candidateId)
  return PublicResults.ofPeriodOrFail(periodId)
}
