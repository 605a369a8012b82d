import { DateTime } from 'luxon'
import db from '@adonisjs/lucid/services/db'
import type User from '#models/user'

type PastVote = {
  periodId: number
  candidateId: number
  castAt: DateTime
  receiptCode: string
  isVoided: boolean
  candidate: { id: number; name: string; nameEn: string | null; isTakenDown: boolean }
  period: { name: string; nameEn: string | null }
}

export type FreeVoteHistory = { votes: PastVote[]; total: number; page: number; lastPage: number }

const PER_PAGE = 10

/** Her free votes, newest first. A page past the end gives the last one. */
export async function freeVoteHistory(voter: User, wantedPage = 1): Promise<FreeVoteHistory> {
  const [{ total }] = await db
    .from('votes')
    .where({ user_id: voter.id, kind: 'free' })
    .count('* as total')
  const lastPage = Math.max(1, Math.ceil(total / PER_PAGE))
  const page = Math.min(wantedPage, lastPage)

  const { rows } = await db.rawQuery(
    `select cast_at as "castAt", receipt_code as "receiptCode",
       period_id as "periodId", candidate_id as "candidateId",
       (select count(*) % 2 = 1 from voidings where vote_id = votes.id) as "isVoided",
       json_build_object('id', candidate.id, 'name', candidate.name, 'nameEn', candidate.name_en,
         'isTakenDown', taken_down_at is not null) as candidate,
       json_build_object('name', period.name, 'nameEn', period.name_en) as period
     from votes
     join candidates candidate on candidate.id = candidate_id
     join voting_periods period on period.id = period_id
     where user_id = ? and kind = 'free'
     order by contest_day desc limit ? offset ?`,
    [voter.id, PER_PAGE, (page - 1) * PER_PAGE]
  )
  const votes = rows.map((row: any) => ({ ...row, castAt: DateTime.fromJSDate(row.castAt) }))
  return { votes, total, page, lastPage }
}
