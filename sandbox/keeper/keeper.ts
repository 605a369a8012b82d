import { once } from 'node:events'
import { renameSync, rmSync, writeFileSync } from 'node:fs'
import { createServer, type Socket } from 'node:net'
import { join } from 'node:path'
import * as embedded from '#sandbox/embedded_database'
import { leasePath, notesPath, readNotes, receive, send } from '#sandbox/keeper/protocol'
import type { Grant, Notes, Wish } from '#sandbox/keeper/protocol'
import { startSandbox, type Sandbox } from '#sandbox/server'

const FIRST_LEASE_WITHIN_MS = 10_000

/**
 * Owns a data folder's database and sandbox, neither of which two processes can share. The server
 * and every command hold a connection to it as their lease, and it ends when the last one does.
 */
export class Keeper {
  #notes: Notes
  #socketFolder = embedded.makeSocketFolder()
  #server = createServer({ allowHalfOpen: true }, (socket) => this.#lease(socket))
  #leases = new Set<Socket>()
  #database?: embedded.EmbeddedDatabase
  #sandbox?: Sandbox
  #turn: Promise<unknown> = Promise.resolve()
  #unwanted = Promise.withResolvers<void>()

  constructor(private dataDir: string) {
    this.#notes = readNotes(dataDir)
  }

  /** Resolves once everything is closed. */
  async run(): Promise<void> {
    const leftByCrash = this.#notes.socketFolder
    if (leftByCrash) rmSync(leftByCrash, { recursive: true, force: true })

    await once(this.#server.listen(leasePath(this.#socketFolder)), 'listening')
    this.#note({ dataDir: this.dataDir, socketFolder: this.#socketFolder })
    setTimeout(() => this.#leases.size || this.stop(), FIRST_LEASE_WITHIN_MS)

    await this.#unwanted.promise
    await this.#turn
    await this.#sandbox?.close()
    await this.#database?.close()
    this.#note({ socketFolder: undefined })
    rmSync(this.#socketFolder, { recursive: true, force: true })
  }

  stop(): void {
    this.#server.close()
    this.#unwanted.resolve()
  }

  async #lease(socket: Socket): Promise<void> {
    this.#leases.add(socket)
    const release = () => {
      this.#leases.delete(socket)
      // The last client is left waiting until this process ends, and so knows the data is at rest.
      if (this.#leases.size) socket.destroy()
      else this.stop()
    }
    socket.on('end', release).on('error', release)

    const wish = await receive<Wish>(socket)
    if (wish) this.#turn = this.#turn.then(async () => send(socket, await this.#grant(wish)))
  }

  async #grant({ database, sandbox }: Wish): Promise<Grant> {
    const grant: Grant = {}
    if (database) {
      const dataFolder = join(this.dataDir, 'database')
      this.#database ??= await embedded.startEmbeddedDatabase(this.#socketFolder, dataFolder)
      grant.DATABASE_URL = this.#database.url
    }
    if (sandbox) {
      grant.APP_URL = sandbox.isServer ? sandbox.appUrl : (this.#notes.appUrl ?? sandbox.appUrl)
      grant.SANDBOX_URL = await this.#sandboxFor(grant.APP_URL)
    }
    return grant
  }

  /** Keeps its port if it can, since open checkouts are stored with their address. */
  async #sandboxFor(appUrl: string): Promise<string> {
    if (this.#sandbox && appUrl === this.#notes.appUrl) return this.#sandbox.url

    await this.#sandbox?.close()
    const start = (port?: number) => startSandbox({ appUrl, port, dataDir: this.dataDir })
    this.#sandbox = await start(this.#notes.sandboxPort).catch(() => start())
    this.#note({ appUrl, sandboxPort: Number(new URL(this.#sandbox.url).port) })
    return this.#sandbox.url
  }

  #note(changes: Notes): void {
    const path = notesPath(this.dataDir)
    writeFileSync(`${path}.new`, JSON.stringify(Object.assign(this.#notes, changes)))
    renameSync(`${path}.new`, path)
  }
}
