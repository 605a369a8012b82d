import type Title from '#models/scoring/title'
import VotingPeriod from '#models/voting_period'
import type { Photo } from '#queries/photos'
import PublicResults from '#queries/public_results'
import { publicResultOf, type PublicPlacing } from '#queries/scoring/public_result'

/** A winner with all that she won: titles, or first place where that has no title. */
type Honour = { holder: PublicPlacing; won: { title: Title | null; place: number | null }[] }

export type Winners = { period: VotingPeriod; honours: Honour[]; photos: Map<number, Photo> }

/** The places first, and then the prizes. Null before the reveal, and for a plain fan vote. */
export async function winnersOf(results: PublicResults): Promise<Winners | null> {
  if (!hasWinners(results.period)) return null
  return results.common.remember('winners', async () => {
    const { rows, awards } = (await publicResultOf(results))!
    const titled = awards.flatMap(({ title, holders }) =>
      holders.map((holder) => ({ title, place: title.place, holder }))
    )
    const firsts = titled.some(({ place }) => place === 1) ? [] : rows.filter((it) => it.rank === 1)
    const all = [...firsts.map((holder) => ({ title: null, place: 1, holder })), ...titled]
    const inOrder = [
      ...all.filter(({ place }) => place).sort((a, b) => a.place! - b.place!),
      ...all.filter(({ place }) => !place),
    ]
    const byHolder = Map.groupBy(inOrder, ({ holder }) => holder)
    const honours = [...byHolder].map(([holder, won]) => ({ holder, won }))
    return { period: results.period, honours, photos: await results.mainPhotos() }
  })
}

type Round = { period: VotingPeriod; winners: Winners | null }

/** Every public period, the latest first, grouped by the contest name that it ran under. */
export async function pastContests(): Promise<Round[][]> {
  const rounds: Round[] = []
  for (const period of await VotingPeriod.everActive().orderBy('startsAt', 'desc')) {
    const results = hasWinners(period) ? await PublicResults.ofPeriodOrFail(period.id) : null
    rounds.push({ period, winners: results && (await winnersOf(results)) })
  }
  return [...Map.groupBy(rounds, ({ period }) => period.contestName).values()]
}

export function hasWinners({ showsResult, isScored, hasTitles }: VotingPeriod): boolean {
  return showsResult && (isScored || Boolean(hasTitles))
}
