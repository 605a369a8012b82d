import type { HttpRequest } from '@adonisjs/core/http'
import { lanes as rules } from '#config/shedding'
import Lane from '#support/http/lane'

export type LaneName = keyof typeof rules

/** After a voter's request, others are expected for this long. */
const VOTERS_EXPECTED_MS = 5000

let voterSeenAt = -Infinity

const areVotersAbout = (): boolean => performance.now() - voterSeenAt < VOTERS_EXPECTED_MS

const lanes = {
  main: new Lane(rules.main, areVotersAbout),
  costly: new Lane(rules.costly, areVotersAbout),
}

export function noteVoter(at: number): void {
  voterSeenAt = at
}

export function inLane<T>(
  name: LaneName,
  request: HttpRequest,
  work: () => Promise<T>
): Promise<T> {
  return lanes[name].run(() => request.ip(), work)
}

/** Each piece of a download takes a turn of its own, so a slow reader holds no place and is never cut off. */
export async function* inTurns<T>(
  request: HttpRequest,
  pieces: AsyncGenerator<T>
): AsyncGenerator<T> {
  const address = request.ip()
  while (true) {
    const piece = await lanes.costly.run(
      () => address,
      () => pieces.next(),
      Infinity
    )
    if (piece.done) return
    yield piece.value
  }
}
