import { HOUR, MINUTE, SECOND } from '#services/fraud/traffic'
import { CANDIDATES, CARRIER, DAY, DAYS, type GeneratedTraffic } from './generated_traffic.js'

const POPULARITY = Array.from({ length: CANDIDATES }, (_, rank) => 1 / (rank + 1))

/** Ordinary fans, 30% of them behind one carrier address, with habits that resemble the signs. */
export function addFans(month: GeneratedTraffic, fans: number): void {
  const posts = POPULARITY.map(() =>
    Array.from({ length: DAYS }, () => month.between(8, 22) * HOUR)
  )

  for (let fan = 0; fan < fans; fan++) {
    const candidate = month.weighted(POPULARITY)
    const network = [CARRIER, `other carrier ${month.below(40)}`, month.homeNetwork()][
      month.weighted([30, 25, 45])
    ]
    const day = Math.floor(DAYS * month.random() ** 1.6)
    const isDrawnByPost = month.random() < 0.35
    const first =
      day * DAY +
      (isDrawnByPost ? posts[candidate][day] + month.delay(10 * MINUTE) : month.timeOfDay())

    const alarm = (12 + month.below(34)) * 30 * MINUTE
    const habits = [
      () => month.timeOfDay(),
      () => month.delay(20 * SECOND),
      () => alarm + month.delay(30 * SECOND),
      (on: number) => posts[candidate][on] + month.delay(3 * MINUTE),
    ]
    const times = month.daily(first, month.random(), habits[month.weighted([70, 12, 10, 8])])
    month.add({
      kind: network === CARRIER ? 'fans behind the carrier address' : 'other fans',
      network,
      candidate,
      times,
    })

    const relatives = month.random() < 0.02 ? 1 + month.below(3) : 0
    for (let relative = 1; relative <= relatives; relative++) {
      const after = times.map((time) => time + relative * month.between(20, 40) * SECOND)
      month.add({ kind: 'relatives voting together', network, candidate, times: after })
    }
  }
}

/** Honest crowds that really do share one network and one candidate. */
export function addCrowds(month: GeneratedTraffic): void {
  const add = (kind: string, network: string, candidate: number, first: number) =>
    month.add({
      kind,
      network,
      candidate,
      times: month.daily(first, month.random(), () => month.timeOfDay()),
    })

  const [host, local] = [month.below(CANDIDATES), month.below(CANDIDATES)]
  for (let guest = 0; guest < 60; guest++) {
    add('guests on a venue’s Wi-Fi', 'venue', host, 11 * DAY + month.between(14, 16) * HOUR)
  }
  for (let neighbour = 0; neighbour < 300; neighbour++) {
    add(
      'fans on her home town’s provider',
      `town ${month.below(8)}`,
      local,
      month.below(DAYS) * DAY + month.timeOfDay()
    )
  }
}
