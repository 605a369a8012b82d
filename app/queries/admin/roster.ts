import db from '@adonisjs/lucid/services/db'
import { mainPhotosOf, type Photo } from '#queries/photos'

export type RosterRow = {
  id: number
  name: string
  nameEn: string | null
  reading: string | null
  isTakenDown: boolean
  photoCount: number
  photo?: Photo
  /** These three are null in the list of all candidates. */
  entryId: number | null
  number: number | null
  isWithdrawn: boolean | null
}

type Filter = { periodId?: number; search?: string }

/** A page of a period's candidates, or of all, in display order. It says nothing of votes. */
export async function roster(
  { periodId, search = '' }: Filter,
  limit: number,
  offset: number
): Promise<RosterRow[]> {
  const { rows } = await db.rawQuery<{ rows: RosterRow[] }>(
    `select candidates.id, name, name_en as "nameEn", reading, taken_down_at is not null as "isTakenDown",
       entries.id as "entryId", number, withdrawn_at is not null as "isWithdrawn",
       (select count(*) from candidate_images where candidate_id = candidates.id) as "photoCount"
     from candidates
     left join entries on candidate_id = candidates.id and period_id = :periodId
     where (:periodId = 0 or entries.id is not null) and (
       number::text = :search
       or strpos(translate(lower(concat_ws('|', name, reading, name_en)), ' \u3000', ''), :search) > 0
     )
     order by display_order, number, candidates.id limit :limit offset :offset`,
    { periodId: periodId ?? 0, search: searchable(search), limit, offset }
  )
  const photos = await mainPhotosOf(
    rows.map(({ id }) => id),
    { forStaff: true }
  )
  return rows.map((row) => ({ ...row, photo: photos.get(row.id) }))
}

function searchable(text: string): string {
  return text.normalize('NFKC').toLowerCase().replace(/\s/g, '')
}
