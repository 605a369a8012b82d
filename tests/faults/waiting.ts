import { setTimeout as sleep } from 'node:timers/promises'

const TIME_LIMIT_SECONDS = 150

/** Gives the first truthy answer. `what` completes "Gave up waiting for". */
export async function until<T>(
  what: string,
  ask: () => T | Promise<T>,
  everyMs = 50
): Promise<NonNullable<T>> {
  const deadline = performance.now() + TIME_LIMIT_SECONDS * 1000
  while (performance.now() < deadline) {
    const answer = await ask()
    if (answer) return answer
    await sleep(everyMs)
  }
  throw new Error(`Gave up waiting for ${what} after ${TIME_LIMIT_SECONDS} seconds.`)
}

export function secondsSince(start: number): string {
  return inSeconds(performance.now() - start)
}

export function inSeconds(milliseconds = 0): string {
  return `${(milliseconds / 1000).toFixed(milliseconds < 1000 ? 2 : 1)} s`
}
