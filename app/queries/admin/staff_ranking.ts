import Candidate from '#models/candidate'
import Ranking, { type EntryTotals } from '#queries/ranking'

/** The true ranking, with the names that the English back office shows. */
export async function staffRanking(
  periodId: number
): Promise<(EntryTotals & { rank: number; nameEn?: string | null })[]> {
  const [rows, candidates] = await Promise.all([
    new Ranking(periodId).rows(),
    Candidate.query()
      .select('id', 'nameEn')
      .whereIn('id', (entries) =>
        entries.from('entries').select('candidate_id').where('period_id', periodId)
      ),
  ])
  const names = new Map(candidates.map(({ id, nameEn }) => [id, nameEn]))
  return rows.map((row) => ({ ...row, nameEn: names.get(row.candidateId) }))
}
