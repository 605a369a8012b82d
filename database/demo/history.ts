import type { DateTime } from 'luxon'
import { seededRandom, type Random } from '#database/demo/random'
import type VotingPeriod from '#models/voting_period'
import type { Transaction } from '#support/database/transaction'
import { newReceiptCode } from '#support/receipt_code'
import { contestDay, now } from '#support/time/clock'

export type Favourite = { candidateId: number; appeal: number }

type Fan = { nickname: string | null; votes: { candidateId: number; castAt: DateTime }[] }

const FANS = 480
const MOST_DAYS = 14

const NICKNAMES =
  'さくらもち 星見る人 こはるびより しろくま ゆずこしょう ことり みずたま 北の応援団 あおぞら きなこ'.split(
    ' '
  )

/** Mornings, lunch breaks and above all evenings. */
const HOURS = [0, 7, 7, 8, 8, 10, 12, 12, 12, 15, 17, 18, 19, 20, 20, 21, 21, 21, 22, 22, 23]

/** Fictional voters and their free votes up to now, in two statements that PostgreSQL checks as usual. */
export async function addVotingHistory(
  period: VotingPeriod,
  favourites: Favourite[],
  trx: Transaction,
  fanCount = FANS
): Promise<number> {
  const random = seededRandom(2026)
  const fans = Array.from({ length: fanCount }, () =>
    imagineFan(period, favourites, random)
  ).filter(({ votes }) => votes.length > 0)
  if (fans.length === 0) return 0

  const users = await trx
    .table('users')
    .multiInsert(
      fans.map(({ nickname, votes }, index) => ({
        provider: 'facebook',
        provider_id: `demo-${period.id}-${index + 1}`,
        name: `架空の投票者 ${index + 1} (fictional)`,
        nickname,
        created_at: votes[0].castAt.minus({ minutes: 1 }).toISO(),
        last_login_at: votes[0].castAt.minus({ minutes: 1 }).toISO(),
      }))
    )
    .returning('id')

  const votes = fans
    .flatMap((fan, index) => fan.votes.map((vote) => ({ ...vote, userId: users[index].id })))
    .sort((a, b) => +a.castAt - +b.castAt)
  await trx.rawQuery(
    `insert into votes (period_id, kind, candidate_id, user_id, cast_at, contest_day, receipt_code)
     select ?, 'free', * from unnest(?::int[], ?::int[], ?::timestamptz[], ?::date[], ?::text[])`,
    [
      period.id,
      votes.map(({ candidateId }) => candidateId),
      votes.map(({ userId }) => userId),
      votes.map(({ castAt }) => castAt.toISO()!),
      votes.map(({ castAt }) => contestDay(castAt)),
      votes.map(() => newReceiptCode()),
    ]
  )
  return votes.length
}

/** She hears of the contest on some day, comes back more or less often, and mostly stays loyal. */
function imagineFan(period: VotingPeriod, favourites: Favourite[], random: Random): Fan {
  const pool = favourites.flatMap(({ candidateId, appeal }) =>
    Array<number>(appeal).fill(candidateId)
  )
  const pick = <T>(items: T[]): T => items[Math.floor(random() * items.length)]
  const favourite = pick(pool)
  const keenness = 0.2 + 0.75 * random() ** 2
  const daysKnown = Math.min(MOST_DAYS, Math.ceil(random() * MOST_DAYS * 1.6))
  const today = now().startOf('day')

  const votes = Array.from({ length: daysKnown }, (_, day) => day - daysKnown + 1)
    .filter(() => random() < keenness)
    .map((days) => ({
      candidateId: random() < 0.9 ? favourite : pick(pool),
      castAt: today.plus({ days, hours: pick(HOURS), seconds: Math.floor(random() * 3600) }),
    }))
    .filter(({ castAt }) => castAt >= period.startsAt && castAt < now())

  const nickname = random() < keenness ? `${pick(NICKNAMES)}${Math.ceil(random() * 99)}` : null
  return { nickname, votes }
}
