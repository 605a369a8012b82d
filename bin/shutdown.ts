import type { Server } from 'node:http'
import { Server as Listener } from 'node:net'
import { setImmediate, setTimeout as sleep } from 'node:timers/promises'

/** Less than the 30 seconds after which most platforms kill a process. */
const PATIENCE_MS = 25_000

/** How long a proxy's idle connections stay open. It may be writing a request to one just now. */
const LINGER_MS = 1000

/** On a signal, finishes the requests and jobs in hand, takes no new ones, and exits. */
export function stopGracefullyOnSignal(server: Server, terminate: () => Promise<void>): void {
  let isStopping = false

  async function stop(): Promise<void> {
    // Ctrl-C arrives more than once: from the terminal, from npm and from the launcher.
    if (isStopping) return
    isStopping = true

    setTimeout(() => {
      console.error(`Still busy after ${PATIENCE_MS / 1000} seconds. Stopping anyway.`)
      process.exit(1)
    }, PATIENCE_MS)

    await drain(server)
    await terminate()
    process.exit()
  }

  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stop)
}

/** A proxy takes a refused connection to another server, but fails a POST whose connection is cut. */
async function drain(server: Server): Promise<void> {
  await emptyBacklog(server)
  // An HTTP server's own `close` would also cut the idle connections at once.
  const drained = new Promise((resolve) => Listener.prototype.close.call(server, resolve))
  server.prependListener('request', (_, response) => response.setHeader('Connection', 'close'))

  await Promise.race([drained, sleep(LINGER_MS)])
  setInterval(() => server.closeIdleConnections(), 100)
}

/** Closing resets the connections that the kernel has accepted and Node has not yet taken. */
async function emptyBacklog(server: Server): Promise<void> {
  const latest = performance.now() + LINGER_MS
  let hasTakenOne = true
  server.on('connection', () => (hasTakenOne = true))
  await setImmediate()
  while (hasTakenOne && performance.now() < latest) {
    hasTakenOne = false
    await setImmediate()
  }
}
