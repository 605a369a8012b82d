import { HOUR, MINUTE, SECOND } from '#services/fraud/traffic'
import { CANDIDATES, CARRIER, DAY, DAYS, type GeneratedTraffic } from './generated_traffic.js'

/** `start` is when the ring begins, and `starts` when it sets to work on each day. */
type Plan = { month: GeneratedTraffic; member: number; start: number; starts: number[] }

type Ring = { size: number; network(plan: Plan): string; times(plan: Plan): number[] }

const proxies = ({ month }: Plan) => month.homeNetwork()
const oneNetwork = ({ start }: Plan) => `ring ${start}`
const carrier = () => CARRIER

/** Opens the accounts over `span`, then votes at human-looking times. */
const openedWithin =
  (span: number) =>
  ({ month, start }: Plan) =>
    month.daily(start + month.between(0, span), 0.9, () => month.timeOfDay())

/** Works through the accounts every day, reaching each one `offset` after the day's start. */
const everyDay =
  (offset: (plan: Plan) => number, loyalty = 0.95) =>
  (plan: Plan) => {
    const timeOn = (day: number) => plan.starts[day] + offset(plan)
    return plan.month.daily(plan.start + offset(plan), loyalty, timeOn)
  }

const scheduled =
  (timeOf: (member: number) => number) =>
  ({ month, member, start }: Plan) => {
    const time = () => timeOf(member) + month.between(0, SECOND)
    return month.daily(Math.floor(start / DAY) * DAY + time(), 0.97, time)
  }

const byHand = ({ month, member }: Plan) => (member * 45 + month.between(0, 30)) * SECOND

/** What the four signs were designed to find. */
export const PLAIN_RINGS: Record<string, Ring> = {
  'Opened in an hour on one network': { size: 40, network: oneNetwork, times: openedWithin(HOUR) },
  'Opened in 20 minutes behind the carrier address': {
    size: 80,
    network: carrier,
    times: openedWithin(20 * MINUTE),
  },
  'Proxies, each account on a daily schedule': {
    size: 30,
    network: proxies,
    times: scheduled((member) => HOUR + member * 41 * MINUTE),
  },
  'Proxies, worked by hand in list order': { size: 25, network: proxies, times: everyDay(byHand) },
  'Proxies, used once by a script every 8 s': {
    size: 150,
    network: proxies,
    times: ({ month, member, start }) => [start + member * 8 * SECOND + month.between(0, 120)],
  },
}

/** Rings that try to hide. No threshold was chosen or changed to suit them. */
export const EVASIVE_RINGS: Record<string, Ring> = {
  'Opened over two weeks on one network': {
    size: 60,
    network: oneNetwork,
    times: openedWithin(14 * DAY),
  },
  'Opened over a day behind the carrier address': {
    size: 80,
    network: carrier,
    times: openedWithin(DAY),
  },
  'Eight accounts on one network': { size: 8, network: oneNetwork, times: openedWithin(HOUR) },
  'Proxies, by hand, skipping a third of the list': {
    size: 40,
    network: proxies,
    times: everyDay(byHand, 0.67),
  },
  'Proxies, shuffled daily within 20 minutes': {
    size: 40,
    network: proxies,
    times: everyDay(({ month }) => month.between(0, 20 * MINUTE)),
  },
  'Proxies, scheduled inside the midnight rush': {
    size: 30,
    network: proxies,
    times: scheduled((member) => member * 3 * SECOND),
  },
  'Proxies, used once with random pauses': {
    size: 150,
    network: proxies,
    times: ({ month, start }) => [start + month.between(0, 20 * MINUTE)],
  },
  'Proxies, random times': { size: 60, network: proxies, times: openedWithin(3 * DAY) },
}

/** Plants `copies` of each ring, each for a candidate and from a day drawn at random. */
export function plantRings(
  month: GeneratedTraffic,
  rings: Record<string, Ring>,
  copies: number
): void {
  for (const [kind, { size, network, times }] of Object.entries(rings)) {
    for (let copy = 0; copy < copies; copy++) {
      const candidate = month.below(CANDIDATES)
      const starts = Array.from({ length: DAYS }, () => month.between(7, 22) * HOUR)
      const firstDay = 1 + month.below(14)
      for (let member = 0; member < size; member++) {
        const plan = { month, member, starts, start: firstDay * DAY + starts[firstDay] }
        month.add({
          kind,
          ring: `${kind} ${copy}`,
          candidate,
          network: network(plan),
          times: times(plan),
        })
      }
    }
  }
}
