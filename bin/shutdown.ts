import cluster from 'node:cluster'
import type { Server } from 'node:http'
import { Server as Listener } from 'node:net'
import { setImmediate, setTimeout as sleep } from 'node:timers/promises'

/** Less than the 30 seconds after which most platforms kill a process. */
export const TIME_LIMIT_MS = 25_000

/** Idle connections are closed once none has brought a request for this long. */
const QUIET_MS = 2000

/** On a signal, finishes the requests and jobs in hand, takes no new ones, and exits. */
export function stopGracefullyOnSignal(server: Server, terminate: () => Promise<void>): void {
  let isStopping = false

  async function stop(): Promise<void> {
    // Ctrl-C arrives more than once: from the terminal, from npm and from the launcher.
    if (isStopping) return
    isStopping = true

    setTimeout(() => {
      console.error(`Still busy after ${TIME_LIMIT_MS / 1000} seconds. Stopping anyway.`)
      process.exit(1)
    }, TIME_LIMIT_MS)

    await drain(server)
    await terminate()
    process.exit()
  }

  const { worker } = cluster
  process.on('SIGINT', stop).on('SIGTERM', stop)
  // What a hang-up means is for the primary to say, if there is one.
  process.on('SIGHUP', () => worker || stop())
  worker?.on('disconnect', () => {
    // The primary has been killed. Without this Node would exit at once, with requests in hand.
    worker.exitedAfterDisconnect = true
    void stop()
  })
}

/**
 * A proxy takes a refused connection to another server, but fails a POST whose connection is cut.
 * So its idle connections stay open while it goes on using them, and each closes with its answer.
 */
async function drain(server: Server): Promise<void> {
  await catchUp(server)
  // An HTTP server's own `close` would also cut the idle connections at once.
  const { promise: isOver, resolve } = Promise.withResolvers()
  Listener.prototype.close.call(server, resolve)
  const quiet = setTimeout(resolve, QUIET_MS)
  server.prependListener('request', (_, response) => {
    response.setHeader('Connection', 'close')
    quiet.refresh()
  })

  await Promise.race([isOver, sleep(TIME_LIMIT_MS / 2)])
  await catchUp(server)
  setInterval(() => server.closeIdleConnections(), 100)
}

/**
 * Closing a socket resets what the kernel has taken and Node has not yet seen. That is least likely
 * just after a turn of the event loop that was short and brought no connection.
 */
async function catchUp(server: Server): Promise<void> {
  const latest = performance.now() + QUIET_MS
  let isBehind = true
  server.on('connection', () => (isBehind = true))
  await setImmediate()
  while (isBehind && performance.now() < latest) {
    const began = performance.now()
    isBehind = false
    await setImmediate()
    isBehind ||= performance.now() - began > 1
  }
}
