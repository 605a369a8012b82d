import { jobQueue } from '#support/queue/queue'

/** For `group.each.setup` where the code under test enqueues: an open queue with nothing in it. */
export async function emptyQueue() {
  const queue = await jobQueue()
  const boss = await queue.open()
  await boss.deleteAllJobs()
  return () => queue.close()
}

/** Runs what has been enqueued, here and now by the test's clock. A job's error is thrown. */
export async function drainQueue(queue) {
  queue ??= await jobQueue()
  const boss = await queue.open()
  let hasRun = false
  for (const job of queue.jobs) {
    for (const { id, data } of await boss.fetch(job.name, { batchSize: 100 })) {
      await job.run(data)
      await boss.complete(job.name, id)
      hasRun = true
    }
  }
  if (hasRun) await drainQueue(queue)
}

/** Gives every job that recurs by the second one turn, by the test's clock. */
export async function runRecurringJobs() {
  const { jobs } = await jobQueue()
  for (const job of jobs.filter(({ everySeconds }) => everySeconds)) await job.run({})
}
