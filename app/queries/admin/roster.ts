import db from '@adonisjs/lucid/services/db'
import { mainPhotosOf, type Photo } from '#queries/photos'
import { containing } from '#support/language/search'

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
  const [isNamed, words] = containing(`search_form(concat_ws('|', name, reading, name_en))`, search)
  const { rows } = await db.rawQuery<{ rows: RosterRow[] }>(
    `select candidates.id, name, name_en as "nameEn", reading, taken_down_at is not null as "isTakenDown",
       entries.id as "entryId", number, withdrawn_at is not null as "isWithdrawn",
       (select count(*) from candidate_images where candidate_id = candidates.id) as "photoCount"
     from candidates
     left join entries on candidate_id = candidates.id and period_id = ?
     where ${periodId ? 'entries.id is not null' : 'true'}
       and (number::text = search_form(?) or ${isNamed})
     order by display_order, number, candidates.id limit ? offset ?`,
    [periodId ?? 0, search, ...words, limit, offset]
  )
  const photos = await mainPhotosOf(
    rows.map(({ id }) => id),
    { forStaff: true }
  )
  return rows.map((row) => ({ ...row, photo: photos.get(row.id) }))
}
