import { spawn, type ChildProcess } from 'node:child_process'
import { closeSync, openSync } from 'node:fs'
import { connect, type Socket } from 'node:net'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { leasePath, readNotes, receive, send } from '#sandbox/keeper/protocol'
import type { Grant, Wish } from '#sandbox/keeper/protocol'
import { nodeArgumentsFor } from '#sandbox/node_arguments'

const TIME_LIMIT_MS = 120_000

/** A hold on a data folder's keeper. It ends with this process at the latest. */
export class Lease {
  #closed: Promise<void>
  #isReleased = false

  /** Starts the keeper if there is none. Gives nothing if it cannot start. */
  static async take(dataDir: string, wish: Wish): Promise<Lease | undefined> {
    const deadline = performance.now() + TIME_LIMIT_MS
    let started: ChildProcess | undefined

    while (performance.now() < deadline) {
      const { socketFolder } = readNotes(dataDir)
      if (socketFolder) {
        const socket = connect(leasePath(socketFolder))
        send(socket, wish)
        const grant = await receive<Grant>(socket)
        if (grant) return new Lease(socket, grant)
      }
      if (started?.exitCode || started?.signalCode) return undefined
      if (!started || started.exitCode === 0) started = startKeeper(dataDir)
      await sleep(50)
    }
  }

  private constructor(
    private socket: Socket,
    readonly settings: Grant
  ) {
    this.#closed = new Promise((resolve) => socket.unref().once('close', () => resolve()))
  }

  whenLost(react: () => void): void {
    this.#closed.then(() => this.#isReleased || react())
  }

  /** The last lease waits here until the keeper has closed the database. */
  release(): Promise<void> {
    this.#isReleased = true
    this.socket.ref().end()
    return this.#closed
  }
}

export function keeperLogPath(dataDir: string): string {
  return join(dataDir, 'keeper.log')
}

/** Detached, so that Ctrl-C in one terminal does not take the database from another. */
function startKeeper(dataDir: string): ChildProcess {
  const log = openSync(keeperLogPath(dataDir), 'a')
  const keeper = spawn(process.execPath, [...nodeArgumentsFor('sandbox/keeper/main'), dataDir], {
    detached: true,
    stdio: ['ignore', log, log],
  })
  closeSync(log)
  keeper.unref()
  return keeper
}
