import db from '@adonisjs/lucid/services/db'
import type { ModelQueryBuilderContract } from '@adonisjs/lucid/types/model'
import Change from '#models/change'
import Purchase from '#models/payments/purchase'
import User from '#models/user'
import { containing } from '#support/language/search'
import { readReceiptCode } from '#support/receipt_code'

type Voters = ModelQueryBuilderContract<typeof User>

const STATUSES = {
  active: 'banned_at is null and deleted_at is null',
  named: 'nickname is not null',
  banned: 'banned_at is not null',
  deleted: 'deleted_at is not null',
}

const RECENT = 20

/** Voters with their counted votes as `$extras.votes`. Unordered, for the caller to page. */
export function votersWithVotes(): Voters {
  return User.query().select(
    'users.*',
    db.raw(
      '(select coalesce(sum(votes), 0) from supporter_tallies where user_id = users.id) as votes'
    )
  )
}

export function searchVoters({
  q,
  status,
}: {
  q?: string
  status?: keyof typeof STATUSES
}): Voters {
  const voters = votersWithVotes()
  if (status) voters.whereRaw(STATUSES[status])
  if (!q) return voters

  const digits = /^#?(\d+)$/.exec(q.normalize('NFKC'))?.[1]
  const code = readReceiptCode(q)
  return voters.where((any) => {
    // A number would be found inside thousands of emails, so it is only taken whole.
    if (digits) any.whereIn('nickname', [q, q.normalize('NFKC')])
    else any.whereRaw(...containing('search_text', q))

    any.orWhere('providerId', digits ?? q).orWhere('providerAccountId', digits ?? q)
    if (digits && digits.length <= 9) any.orWhere('id', digits)
    for (const table of code ? ['votes', 'purchases'] : []) {
      any.orWhereIn('id', db.from(table).select('user_id').where('receipt_code', code!))
    }
  })
}

/** Her latest purchases and what staff have done about her. */
export async function voterRecord(
  voter: User
): Promise<{ purchases: Purchase[]; changes: Change[] }> {
  return {
    purchases: await Purchase.query()
      .where('userId', voter.id)
      .preload('candidate')
      .preload('money')
      .orderBy('createdAt', 'desc')
      .limit(RECENT),
    changes: await Change.query()
      .where({ subjectType: User.table, subjectId: String(voter.id) })
      .orderBy('id', 'desc')
      .limit(RECENT),
  }
}
