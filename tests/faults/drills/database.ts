import { setTimeout as sleep } from 'node:timers/promises'
import { whenDone } from '#bench/stage/processes'
import type Rehearsal from '../rehearsal.js'
import Trap from '../trap.js'
import { until } from '../waiting.js'

/** Of both servers, at the default DATABASE_POOL_SIZE. */
const POOL = 20

const CUT = `select count(pg_terminate_backend(pid))::int as cut from pg_stat_activity
  where application_name like 'tiara%'`

/**
 * pg_locks is read at one instant. `pg_blocking_pids` is asked backend by backend, and so can see
 * both a statement that is being cancelled and the one that takes its place. The rehearsal's own
 * search for a purchase to refund may be waiting too.
 */
const WAITING = `select count(*)::int as waiting from pg_locks join pg_stat_activity using (pid)
  where not granted and relation = 'purchases'::regclass and application_name like 'tiara%'`

export async function breakTheDatabase(rehearsal: Rehearsal): Promise<void> {
  const { site, isShort } = rehearsal
  const crashes = isShort ? 1 : 5

  await rehearsal.drill('PostgreSQL stopped in immediate mode', [503], async () => {
    for (let turn = 0; turn < crashes; turn++) {
      await sleep(turn && 3000)
      await site.postgres.stop('immediate')
      await rehearsal.untilSomeoneIsRefused()
      await sleep(isShort ? 0 : 3000)
      await site.postgres.resume()
    }
    return `${crashes} of them`
  })

  await rehearsal.drill('Connections cut', [503], async () => {
    let total = 0
    for (let turn = 0; turn < (isShort ? 10 : 100); turn++) {
      const [{ cut }] = await site.query(CUT)
      total += cut
      await sleep(150)
    }
    if (total === 0) throw new Error('There was no connection to cut.')
    return `${total} of them`
  })

  await rehearsal.drill('PgBouncer frozen, then killed', [503], async () => {
    const { pgBouncer } = site
    whenDone(() => pgBouncer.stop('SIGKILL'))
    process.kill(pgBouncer.pid, 'SIGSTOP')
    await rehearsal.untilSomeoneIsRefused()
    await sleep(isShort ? 0 : 10_000)
    await pgBouncer.stop('SIGKILL')
    site.startPgBouncer()
  })

  await rehearsal.drill('Pool exhausted behind a lock', [503], () => exhaustPool(rehearsal))
}

async function exhaustPool({ site, audience, isShort }: Rehearsal): Promise<string> {
  const { browser } = await audience.newFan()
  const trap = await Trap.set(site, 'purchases in access exclusive')
  const visits: Promise<unknown>[] = []
  const visiting = setInterval(() => visits.push(browser.get('/me/purchases')), 25)

  let most = 0
  const watch = async () => {
    const [{ waiting }] = await site.query(WAITING)
    return (most = Math.max(most, waiting))
  }
  try {
    await until('the pool to fill', async () => (await watch()) >= POOL - 2)
    const end = performance.now() + (isShort ? 3000 : 20_000)
    await until('the time to pass', () => watch().then(() => performance.now() > end), 250)
  } finally {
    clearInterval(visiting)
    await trap.release()
  }
  await Promise.all(visits)
  if (most > POOL) audience.problems.push('Abandoned statements piled up in PostgreSQL')
  return `at most ${most} statements waited in PostgreSQL`
}
