import { DatabaseSync } from 'node:sqlite'
import { setTimeout as sleep } from 'node:timers/promises'

const SQLITE_BUSY = 5

// A lock that nothing refers to would be collected, and so released.
const held = new Set<FileLock>()

/**
 * A lock between processes that the system releases when its holder ends, by a crash too. Node has
 * no flock(), but an open SQLite transaction is one.
 */
export class FileLock {
  #file: DatabaseSync

  /** The lock, or nothing if another process has it or shares it. */
  static take(path: string): FileLock | undefined {
    try {
      return new FileLock(path, 'pragma journal_mode = memory; begin exclusive')
    } catch (error: any) {
      if (error.errcode !== SQLITE_BUSY) throw error
    }
  }

  static async waitFor(path: string): Promise<FileLock> {
    for (;;) {
      const lock = this.take(path)
      if (lock) return lock
      await sleep(100)
    }
  }

  /** Any number may share a lock, and nobody can take it meanwhile. */
  static share(path: string): FileLock {
    return new FileLock(path, 'begin; select * from sqlite_schema')
  }

  private constructor(path: string, statements: string) {
    // Without a short wait, two that try at the same instant could both give up.
    this.#file = new DatabaseSync(path, { timeout: 50 })
    try {
      this.#file.exec(statements)
    } catch (error) {
      this.#file.close()
      throw error
    }
    held.add(this)
  }

  [Symbol.dispose](): void {
    held.delete(this)
    this.#file.close()
  }
}
