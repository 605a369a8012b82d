import type { Server } from 'node:http'

/** Less than the 30 seconds after which most platforms kill a process. */
const PATIENCE_MS = 25_000

/** On a signal, finishes the requests and jobs in hand, takes no new ones, and exits. */
export function stopGracefullyOnSignal(server: Server, terminate: () => Promise<void>): void {
  let isStopping = false

  async function stop(): Promise<void> {
    // Ctrl-C arrives more than once: from the terminal, from npm and from the launcher.
    if (isStopping) return
    isStopping = true

    // A closed server still answers on connections that are kept alive, for as long as they ask.
    server.prependListener('request', (_, response) => response.setHeader('Connection', 'close'))
    setInterval(() => server.closeIdleConnections(), 100)
    setTimeout(() => {
      console.error(`Still busy after ${PATIENCE_MS / 1000} seconds. Stopping anyway.`)
      process.exit(1)
    }, PATIENCE_MS)

    await terminate()
    process.exit()
  }

  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stop)
}
