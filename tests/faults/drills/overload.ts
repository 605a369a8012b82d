import { setTimeout as sleep } from 'node:timers/promises'
import { percentile } from '#bench/drivers/exchange'
import type Browser from '../browser.js'
import type Rehearsal from '../rehearsal.js'
import { inSeconds } from '../waiting.js'

const TIMES_CAPACITY = 3

/** A page that is made afresh for each request. */
const PAGE = '/me'

/** Visits arrive at a set rate, whether or not earlier ones have been answered. */
export function overload(rehearsal: Rehearsal): Promise<void> {
  const { audience, isShort } = rehearsal
  return rehearsal.drill('Overload', [503], async () => {
    const { browser } = await audience.newFan()
    await capacityOf(browser)
    const rate = Math.round((await capacityOf(browser)) * TIMES_CAPACITY)
    const seconds = isShort ? 3 : 15

    const served: number[] = []
    const visit = async () => {
      const sent = performance.now()
      const { status } = await browser.get(PAGE)
      if (status === 200) served.push(performance.now() - sent)
    }
    const visits: Promise<void>[] = []
    const began = performance.now()
    while (visits.length < rate * seconds) {
      const due = Math.min((performance.now() - began) / 1000, seconds) * rate
      while (visits.length < due) visits.push(visit())
      await sleep(5)
    }
    await Promise.all(visits)

    const [median, slowest] = [0.5, 1].map((share) => inSeconds(percentile(served, share)))
    return `${rate} a second for ${seconds} s, ${TIMES_CAPACITY} times capacity; ${served.length} served (median ${median}, slowest ${slowest})`
  })
}

/** The pages served in one second. */
async function capacityOf(browser: Browser): Promise<number> {
  const end = performance.now() + 1000
  let served = 0
  const reader = async () => {
    for (; performance.now() < end; served++) await browser.get(PAGE)
  }
  await Promise.all(Array.from({ length: 16 }, reader))
  return served
}
