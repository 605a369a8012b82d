import { readdirSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { test } from '@japa/runner'
import app from '@adonisjs/core/services/app'
import logger from '@adonisjs/core/services/logger'
import db from '@adonisjs/lucid/services/db'
import { failedJobs } from '#support/queue/failed_jobs'
import { Queue } from '#support/queue/queue'
import { rows } from '#tests/support/database'
import { drainQueue } from '#tests/support/jobs'

async function until(isDone) {
  while (!(await isDone())) await sleep(25)
}

function queueOf(job, cleanup) {
  const queue = new Queue([job])
  cleanup(() => queue.close())
  return queue
}

test.group('Job queue', (group) => {
  group.each.teardown(() => db.rawQuery('drop schema if exists pgboss cascade'))

  test('every file in app/jobs is found, under its own name', async ({ assert }) => {
    const { jobs } = await Queue.ofAllJobs()

    assert.sameMembers(
      jobs.map(({ name }) => `${name}.ts`),
      readdirSync(app.makePath('app/jobs'))
    )
  })

  test('a job enqueued in a transaction runs only if that commits', async ({ assert, cleanup }) => {
    const seen = []
    const job = { name: 'note', run: async ({ id }) => seen.push(id) }
    const queue = queueOf(job, cleanup)
    await queue.open()

    const undone = await db.transaction()
    await queue.enqueue(job, { id: 1 }, undone)
    await undone.rollback()
    await db.transaction((trx) => queue.enqueue(job, { id: 2 }, trx))
    await drainQueue(queue)
    await drainQueue(queue)

    assert.deepEqual(seen, [2])
  })

  test('two servers take one turn of a recurring job between them', async ({ assert, cleanup }) => {
    let turns = 0
    const job = { name: 'tick', everySeconds: 1, run: async () => turns++ }
    const servers = [queueOf(job, cleanup), queueOf(job, cleanup)]
    await Promise.all(servers.map((queue) => queue.work()))
    await until(() => turns >= 2)
    await Promise.all(servers.map((queue) => queue.close()))

    const spans = await rows(
      `select distinct singleton_on from pgboss.job where state <> 'created'`
    )
    assert.lengthOf(spans, turns)
  })

  test('a cron job is scheduled in contest time', async ({ assert, cleanup }) => {
    const queue = queueOf({ name: 'nightly', cron: '0 4 * * *', run: async () => {} }, cleanup)
    await queue.work()
    const boss = await queue.open()

    assert.containSubset(await boss.getSchedules(), [{ cron: '0 4 * * *', timezone: 'Asia/Tokyo' }])
  })

  test('a failure is listed, without its text, until the job succeeds', async ({
    assert,
    cleanup,
  }) => {
    const level = logger.level
    logger.level = 'silent'
    cleanup(() => void (logger.level = level))
    assert.deepEqual(await failedJobs(), [])

    let isBroken = true
    const run = async () => {
      if (isBroken) throw Object.assign(new Error('hanako@example.com'), { code: 'E_BROKEN' })
    }
    await queueOf({ name: 'flaky', everySeconds: 1, run }, cleanup).work()
    await until(() => failedJobs().then((jobs) => jobs.length > 0))
    assert.containSubset(await failedJobs(), [{ name: 'flaky' }])
    const stored = JSON.stringify(await rows('select output from pgboss.job'))
    assert.include(stored, 'E_BROKEN')
    assert.notInclude(stored, 'hanako')

    isBroken = false
    await until(() => failedJobs().then((jobs) => jobs.length === 0))
  })
})
