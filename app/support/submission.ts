import { hash, randomUUID } from 'node:crypto'
import type { DateTime } from 'luxon'
import type { HttpRequest } from '@adonisjs/core/http'
import encryption from '@adonisjs/core/services/encryption'
import db from '@adonisjs/lucid/services/db'
import { now } from '#support/time/clock'

/** The same form sent again later than this is a new attempt, as after Back. */
const DOUBLE_TAP = { seconds: 10 }

/** Longer than anyone is kept waiting for Stripe. After it, the first request may have died. */
export const LONGEST_WORK = { seconds: 15 }

/** What a form was answered with: where it led, and what it left in the session. */
export type Answer = {
  location: string
  flash: Record<string, unknown>
  values: Record<string, unknown>
  isNewSession: boolean
}

/** The value of a form's hidden `_submission`, which tells one showing of it from another. */
export function newSubmissionId(): string {
  return randomUUID()
}

export function isWithinDoubleTap(time: DateTime): boolean {
  return time > now().minus(DOUBLE_TAP)
}

/** One showing of a form, filled in one way. However often it is sent, it is carried out once. */
export default class Submission {
  static of(request: HttpRequest): Submission | undefined {
    if (request.intended() !== 'POST' || !request.body()._submission) return
    const content = JSON.stringify([request.url(true), request.body()], (_, value) =>
      value?.tmpPath ? [value.clientName, value.size] : value
    )
    return new Submission(hash('sha256', content, 'base64url'))
  }

  static async forgetOld(): Promise<void> {
    const longAgo = now().minus(LONGEST_WORK).toJSDate()
    await db.from('submissions').where('updated_at', '<', longAgo).delete()
  }

  private constructor(readonly key: string) {}

  /** Whether this request is the one to carry it out. */
  async claim(): Promise<boolean> {
    const [time, answered, begun] = [now(), now().minus(DOUBLE_TAP), now().minus(LONGEST_WORK)]
    const { rowCount } = await db.rawQuery(
      `insert into submissions as old (key, updated_at) values (?, ?)
       on conflict (key) do update set answer = null, updated_at = excluded.updated_at
       where old.updated_at <= case when old.answer is null then ?::timestamptz else ? end`,
      [this.key, time.toJSDate(), begun.toJSDate(), answered.toJSDate()]
    )
    return rowCount === 1
  }

  async firstAnswer(): Promise<Answer | null> {
    const row = await this.#row()
      .where('updated_at', '>', now().minus(DOUBLE_TAP).toJSDate())
      .first()
    return row?.answer ? encryption.decrypt<Answer>(row.answer, this.key) : null
  }

  async keep(answer: Answer): Promise<void> {
    const encrypted = encryption.encrypt(answer, { purpose: this.key })
    await this.#row().update({ answer: encrypted, updated_at: now().toJSDate() })
  }

  /** So that a repeat tries for itself. */
  async release(): Promise<void> {
    await this.#row().delete()
  }

  #row(): ReturnType<typeof db.from> {
    return db.from('submissions').where('key', this.key)
  }
}
