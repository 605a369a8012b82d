import { randomInt } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:net'

/** The system gives higher ones to outgoing connections, which could take one during a restart. */
const RANGE = [20_000, 32_768] as const

const given = new Set<number>()

export async function freePort(): Promise<number> {
  const port = randomInt(...RANGE)
  if (given.has(port)) return freePort()
  given.add(port)

  const server = createServer().listen(port, '127.0.0.1')
  try {
    await once(server, 'listening')
  } catch (error) {
    if ((error as { code?: string }).code === 'EADDRINUSE') return freePort()
    throw error
  }
  await once(server.close(), 'close')
  return port
}
