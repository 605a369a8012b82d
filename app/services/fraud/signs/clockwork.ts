import { MINUTE, SECOND, type Ballot, type Finding, type Traffic } from '#services/fraud/traffic'

const TOLERANCE = 3 * SECOND
const FEWEST_REPEATS = 4
const FEWEST_ACCOUNTS = 5
/** Devoted fans wait for midnight, and then really do vote at the same second every day. */
const MIDNIGHT_RUSH = 2 * MINUTE

/** Accounts that each vote at the same second, day after day, as a scheduled script does. */
export async function findClockwork(traffic: Traffic): Promise<Finding[]> {
  const punctual: Ballot[][] = []
  for (const userId of traffic.byAccount.valuesFound(FEWEST_REPEATS + 1)) {
    const ballots = traffic.ballotsOf(userId)
    if (isPunctual(ballots)) punctual.push(ballots)
    if (traffic.hasHadItsTurn) await traffic.letOthersRun()
  }
  if (punctual.length < FEWEST_ACCOUNTS) return []
  return [{ sign: 'clockwork', ballots: punctual.flat(), facts: { seconds: TOLERANCE / SECOND } }]
}

function isPunctual(ballots: Ballot[]): boolean {
  const repeats = ballots
    .slice(1)
    .filter(
      ({ timeOfDay }, before) =>
        timeOfDay > MIDNIGHT_RUSH && Math.abs(timeOfDay - ballots[before].timeOfDay) <= TOLERANCE
    )
  return repeats.length >= Math.max(FEWEST_REPEATS, ((ballots.length - 1) * 2) / 3)
}
