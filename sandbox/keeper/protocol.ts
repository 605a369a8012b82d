import { readFileSync } from 'node:fs'
import type { Socket } from 'node:net'
import { join } from 'node:path'
import { createInterface } from 'node:readline'

/** What a server or command asks of the keeper, as one line of JSON. */
export type Wish = {
  database: boolean
  /** The sandbox follows a server's address. A command's counts only until a server has run. */
  sandbox?: { appUrl: string; isServer: boolean }
}

/** The keeper's answer: the settings that reach what was asked for. */
export type Grant = { DATABASE_URL?: string; SANDBOX_URL?: string; APP_URL?: string }

/** What the keeper leaves in the data folder, for its clients and for the next keeper. */
export type Notes = {
  dataDir?: string
  socketFolder?: string
  sandboxPort?: number
  appUrl?: string
}

export function notesPath(dataDir: string): string {
  return join(dataDir, 'keeper.json')
}

export function readNotes(dataDir: string): Notes {
  try {
    const notes: Notes = JSON.parse(readFileSync(notesPath(dataDir), 'utf8'))
    // A copy of a data folder must not lead to the keeper of the original.
    return notes.dataDir === dataDir ? notes : {}
  } catch {
    return {}
  }
}

export function leasePath(socketFolder: string): string {
  return join(socketFolder, 'lease')
}

export function send(socket: Socket, message: Wish | Grant): void {
  socket.write(`${JSON.stringify(message)}\n`)
}

/** The other side's one message, or nothing if the connection ends first. */
export function receive<T extends Wish | Grant>(socket: Socket): Promise<T | undefined> {
  return new Promise((resolve) => {
    createInterface({ input: socket })
      .once('line', (line) => resolve(JSON.parse(line)))
      .on('error', () => resolve(undefined))
    socket.once('close', () => resolve(undefined))
  })
}
