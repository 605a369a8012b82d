import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import db from '@adonisjs/lucid/services/db'
import pg from 'pg'
import { connection } from '#config/database'
import availability from '#framework/database/availability'
import { eventually } from '#tests/support/processes'

/** The line between the app and PostgreSQL, for a test to break. */
export class Wire {
  /** 'open', 'refusing' or 'silent'. */
  state = 'open'
  #sockets = new Set()
  #cutAt

  /** Sends the app's connections through a wire until the test ends. */
  static async lay(cleanup) {
    const wire = new Wire()
    const direct = connection.connectionString
    const { host, port } = new pg.Client(direct)
    const server = createServer((near) => wire.#join(near, connect(port, host)))
    await once(server.listen(0, '127.0.0.1'), 'listening')

    await reconnectTo(Object.assign(new URL(direct), { port: server.address().port }).href)
    cleanup(async () => {
      server.close()
      wire.cut()
      await reconnectTo(direct)
      await eventually(() => !availability.isAway)
    })
    return wire
  }

  cut() {
    for (const socket of this.#sockets) socket.destroy()
  }

  /** The next statement with this text never arrives, and its connection is cut. */
  cutAt(text) {
    this.#cutAt = text
  }

  #join(near, far) {
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      this.#sockets.add(from)
      from.on('error', () => {}).on('close', () => to.destroy())
      from.on('data', (bytes) => {
        const isDoomed = from === near && this.#cutAt && bytes.includes(this.#cutAt)
        if (isDoomed) this.#cutAt = undefined
        if (isDoomed || this.state === 'refusing') from.destroy()
        else if (this.state === 'open') to.write(bytes)
      })
    }
  }
}

async function reconnectTo(connectionString) {
  const { client } = db.connection().getWriteClient()
  connection.connectionString = client.config.connection.connectionString = connectionString
  // One that is in use or still being opened would outlive the change, on the old line.
  await eventually(() => client.pool.numUsed() + client.pool.numPendingCreates() === 0)
  await Promise.all(client.pool.free.map(({ resource }) => resource.end()))
}
