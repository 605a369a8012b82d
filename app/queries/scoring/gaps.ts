import type Judge from '#models/scoring/judge'
import type { Part } from '#models/scoring/scoring'
import type { Gap } from '#models/scoring/tabulation'
import type Title from '#models/scoring/title'
import type { Result, ResultRow } from '#queries/scoring/result'

type NamedGap = {
  kind: Gap['kind']
  part?: Part
  judge?: Judge
  title?: Title
  candidates: ResultRow[]
}

/** What a result is missing, gathered by who owes it. */
export function gapsOf({ missing, rows, judges, scoring, awards }: Result): NamedGap[] {
  const byId = new Map(rows.map((row) => [row.candidateId, row]))
  const groups = Map.groupBy(missing, (gap) => JSON.stringify({ ...gap, candidateId: undefined }))
  return [...groups.values()].map((gaps) => {
    const first: { kind: Gap['kind']; part?: string; judgeId?: number; titleId?: number } = gaps[0]
    return {
      kind: first.kind,
      part: scoring?.parts.find(({ key }) => key === first.part),
      judge: judges.find(({ id }) => id === first.judgeId),
      title: awards.find(({ title }) => title.id === first.titleId)?.title,
      candidates: gaps.flatMap((gap) => (gap.kind === 'title' ? [] : byId.get(gap.candidateId)!)),
    }
  })
}
