import {
  appendFileSync,
  closeSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  readFileSync,
} from 'node:fs'
import { join } from 'node:path'

/** A file of JSON lines that only grows. Without a folder it keeps nothing. */
export class Journal<Line> {
  #file?: number

  constructor(folder: string | undefined, name: string, replay: (line: Line) => void) {
    if (!folder) return
    mkdirSync(folder, { recursive: true })
    this.#file = openSync(join(folder, name), 'a+')

    const bytes = readFileSync(this.#file)
    let start = 0
    for (let end; (end = bytes.indexOf('\n', start)) !== -1; start = end + 1) {
      replay(JSON.parse(bytes.toString('utf8', start, end)))
    }
    // A crash can leave half a line, which nobody was told had been saved.
    ftruncateSync(this.#file, start)
  }

  append(line: Line): void {
    if (this.#file !== undefined) appendFileSync(this.#file, `${JSON.stringify(line)}\n`)
  }

  clear(): void {
    if (this.#file !== undefined) ftruncateSync(this.#file, 0)
  }

  close(): void {
    if (this.#file !== undefined) closeSync(this.#file)
    this.#file = undefined
  }
}
